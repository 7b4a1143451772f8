import pytest

from yukon_module.files import read_folder
from yukon_module.game.rules import Rules
from yukon_module.generating.module import module_files
from yukon_module.generating.stamp import stamped


@pytest.fixture
def generated(yukon, tmp_path):
    assert yukon("generate", "-o", tmp_path).returncode == 0
    return tmp_path


def test_the_same_bytes_every_time(generated):
    assert read_folder(generated) == module_files(Rules())


def test_check_prints_a_diff_and_writes_nothing(yukon, generated, tmp_path_factory):
    assert yukon("generate", "-o", generated, "--check").returncode == 0
    rules = tmp_path_factory.mktemp("rules") / "rules.toml"
    rules.write_text("[score]\nreveal = 7")
    result = yukon("generate", "-o", generated, "--check", "--rules", rules)
    assert result.returncode == 1
    assert "-  revealPoints: 5,\n+  revealPoints: 7," in result.stdout
    assert read_folder(generated) == module_files(Rules())
    assert yukon("generate", "-o", generated, "--rules", rules).returncode == 0
    assert read_folder(generated) == module_files(Rules(reveal_points=7))


@pytest.mark.parametrize(
    ("edit", "cause"),
    [(lambda old: old + b"// Mine\n", "edited"), (lambda _: b"// Mine\n", "not written by")],
)
def test_other_peoples_work_needs_force(yukon, generated, edit, cause):
    (generated / "yukon.js").write_bytes(edit((generated / "yukon.js").read_bytes()))
    (generated / "yukon" / "text.js").unlink()
    before = read_folder(generated)
    result = yukon("generate", "-o", generated)
    assert (result.returncode, cause in result.stderr) == (2, True)
    assert read_folder(generated) == before
    assert yukon("generate", "-o", generated, "--force").returncode == 0
    assert read_folder(generated) == module_files(Rules())


def test_crlf_is_no_drift(yukon, generated):
    for name, content in read_folder(generated).items():
        (generated / name).write_bytes(content.replace(b"\n", b"\r\n"))
    assert yukon("generate", "-o", generated, "--check").returncode == 0


def test_only_our_own_leftovers_are_removed(yukon, generated):
    (generated / "yukon" / "old.js").write_bytes(stamped("// From another version\n"))
    (generated / "yukon" / "notes.txt").write_text("Mine")
    assert yukon("generate", "-o", generated).returncode == 0
    assert read_folder(generated) == {**module_files(Rules()), "yukon/notes.txt": b"Mine"}
