import hashlib
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from support.hosts import copy_host
from support.released import released
from support.sites import page_files
from yukon_module.files import read_folder, write_files
from yukon_module.game.rules import Rules
from yukon_module.generating.module import module_files
from yukon_module.host.checkout import CORE_FILES
from yukon_module.host.site_folder import write_site


def test_a_hosts_files_ship_unchanged_with_credit_and_sums(yukon, host, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))  # No clone of the pin to compare with.
    copy = copy_host(host, tmp_path / "host")
    engine = copy.root / "js" / "engine.js"
    engine.write_bytes(engine.read_bytes().replace(b"\n", b"\r\n"))
    result = yukon("build", "-o", tmp_path / "site", "--host", copy.root)
    assert "cannot be verified" in result.stdout
    built = read_folder(tmp_path / "site")
    assert all(built[name] == (copy.root / name).read_bytes() for name in (*CORE_FILES, "LICENSE"))
    assert built["js/games/yukon.js"] == module_files(Rules())["yukon.js"]
    assert b"github.com/muzsor/solitaire-collection" in built["index.html"]
    sums = dict(line.split()[::-1] for line in built.pop("SHA256SUMS").decode().splitlines())
    assert sums == {name: hashlib.sha256(content).hexdigest() for name, content in built.items()}

    strict = yukon("build", "-o", tmp_path / "other", "--host", copy.root, "--require-pin")
    assert (strict.returncode, (tmp_path / "other").exists()) == (2, False)


def test_a_rebuild_replaces_only_the_earlier_build(yukon, tmp_path):
    yukon("build", "-o", tmp_path)
    (tmp_path / "notes.txt").write_text("Mine")
    assert yukon("build", "-o", tmp_path, "--rules", "alaska").returncode == 0
    assert sorted(path.name for path in (tmp_path / "js" / "games").iterdir()) == [
        "alaska",
        "alaska.js",
    ]
    assert (tmp_path / "notes.txt").read_text() == "Mine"
    (tmp_path / "index.html").write_text("Mine")
    before = read_folder(tmp_path)
    assert yukon("build", "-o", tmp_path).returncode == 2
    assert read_folder(tmp_path) == before


def test_serve_follows_the_rules_file_and_outlives_its_mistakes(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text('name = "First"')
    command = [sys.executable, "-m", "yukon_module", "serve", "--port", "0", "--rules", rules]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            titles = []
            for text in ('name = "The second"', "nmae = 3", 'name = "And a third"'):
                rules.write_text(text)
                with urlopen(url) as response:
                    titles.append(re.search(r"<title>(.*)<", response.read().decode())[1])
        finally:
            server.terminate()
        assert "did you mean name" in server.stderr.read()
    assert titles == ["The second", "The second", "And a third"]


class Killed(BaseException):
    pass


@pytest.mark.parametrize("renames", [0, 1, 30, -1])
def test_after_a_kill_any_build_leaves_just_its_own_files(host, tmp_path, monkeypatch, renames):
    builds = [page_files(Rules(id=name, name=name), host) for name in ("one", "two", "three")]
    write_site(tmp_path, builds[0])
    steps, replace = iter(range(renames % (len(builds[1]) + 1))), Path.replace

    def replace_or_die(path, target):
        if next(steps, None) is None:
            raise Killed
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Path, "replace", replace_or_die)
        patch.setattr("yukon_module.files._remove_leftovers", lambda *_: None)
        write_site(tmp_path, builds[1])
    write_site(tmp_path, builds[2])
    assert read_folder(tmp_path) == builds[2]
    assert not (tmp_path / "js/games/two").exists()


def test_a_killed_build_of_the_first_release_is_replaced(host, tmp_path):
    files = released("build")
    files[".SHA256SUMS.77.new"] = files.pop("SHA256SUMS")
    write_files(tmp_path, files)
    build = page_files(Rules(), host)
    write_site(tmp_path, build)
    assert read_folder(tmp_path) == build


def test_a_build_inside_a_collection_is_warned_of(yukon, host, tmp_path):
    root = copy_host(host, tmp_path).root
    result = yukon("build", "-o", root / "more" / "yukon")
    assert (result.returncode, "never refresh it" in result.stderr) == (0, True)
    assert yukon("build", "-o", root, "--force").returncode == 2
