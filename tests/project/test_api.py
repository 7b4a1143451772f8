"""The public Python API is what docs/python.md says."""

import doctest
import inspect
import re
import subprocess
import sys

import pytest

import yukon_module as api
from support.hosts import copy_host
from support.known import ROOT

PAGE = ROOT / "docs" / "python.md"
TWELVE_COLUMNS = "|".join(f"{rank}S" for rank in "23456789TJQK")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_examples_run_and_print_nothing_else(host, tmp_path, capfd):
    copy_host(host, tmp_path / "solitaire-collection")
    results = doctest.testfile(str(PAGE), False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert (results.failed, capfd.readouterr()) == (0, ("", ""))
    assert results.attempted > 10


def test_the_page_has_every_name_and_signature():
    def as_written(name):
        if not inspect.isfunction(value := getattr(api, name)):
            return name
        parameters = inspect.signature(value).parameters.values()
        bare = [each.replace(annotation=each.empty) for each in parameters]
        return f"{name}{inspect.Signature(bare)}"

    text = PAGE.read_text("utf-8")
    assert [each for each in map(as_written, api.__all__) if f"`{each}`" not in text] == []


def test_importing_the_package_loads_nothing_else():
    script = "import sys; old = {*sys.modules}; import yukon_module; print(*{*sys.modules} - old)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    others = [name for name in loaded if name.split(".")[0] not in sys.stdlib_module_names]
    assert others == ["yukon_module"]


@pytest.mark.parametrize(
    ("call", "command", "flag"),
    [
        (lambda: api.generate("."), "generate -o .", "--force"),
        (lambda: api.build("."), "build -o .", "--force"),
        (lambda: api.parse_position(TWELVE_COLUMNS), "solve board.txt", "--rules"),
        (lambda: api.parse_position("{}"), "solve {}", "--json"),
        (lambda: api.solve(api.deal(1), seconds=0), "solve 1 --seconds 0", "--seconds"),
        (lambda: api.check(replay="1"), "check --replay 1", "--only"),
        (lambda: api.fit(site=".", rules="alaska"), "fit --site . --rules alaska", "--site"),
    ],
)
def test_only_the_command_line_names_flags(yukon, tmp_path, call, command, flag):
    for name in ("yukon.js", "index.html", "board.txt"):
        (tmp_path / name).write_text(TWELVE_COLUMNS)
    with pytest.raises(api.YukonError) as raised:
        call()
    assert not re.search(r"\s--\w", str(raised.value))
    result = yukon(*command.split())
    assert (result.returncode, flag in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: api.deal(0), "not a deal"),
        (lambda: api.deal(1).play("KS>99"), "is illegal"),
        (lambda: api.solve(api.deal(1), engine="c"), "no engine"),
        (lambda: api.solve(api.deal(1), nodes=0), "1 or more"),
        (lambda: api.solve(api.deal(1), memory=0), "memory cap"),
        (lambda: api.generate("games", lang="tlh"), "no language"),
        (lambda: api.install("gone"), "not a folder"),
        (lambda: api.check(depth=0), "The depth"),
        (lambda: api.fit(stages=[(5, 5)]), "not a stage"),
    ],
)
def test_bad_arguments_raise_our_error(call, said):
    with pytest.raises(api.YukonError, match=said):
        call()
