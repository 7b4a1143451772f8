import hashlib
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import urlopen

import pytest

from support.hosts import copy_host
from support.released import released
from support.sites import folder_of, inner_files, page_files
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
    inner = inner_files(built)
    assert all(inner[name] == (copy.root / name).read_bytes() for name in (*CORE_FILES, "LICENSE"))
    entries = ["SHA256SUMS", "embed.js", "index.html", "manifest.webmanifest", "rescue.js", "sw.js"]
    assert [name for name in built if "/" not in name] == entries
    assert inner["js/games/yukon.js"] == module_files(Rules())["yukon.js"]
    assert b"github.com/muzsor/solitaire-collection" in built["index.html"]
    sums = dict(line.split()[::-1] for line in built.pop("SHA256SUMS").decode().splitlines())
    assert sums == {name: hashlib.sha256(content).hexdigest() for name, content in built.items()}

    strict = yukon("build", "-o", tmp_path / "other", "--host", copy.root, "--require-pin")
    assert (strict.returncode, (tmp_path / "other").exists()) == (2, False)


def test_a_rebuild_replaces_only_the_earlier_build(yukon, tmp_path):
    yukon("build", "-o", tmp_path)
    (tmp_path / "notes.txt").write_text("Mine")
    assert yukon("build", "-o", tmp_path, "--rules", "alaska").returncode == 0
    assert sorted(path.name for path in tmp_path.glob("*/js/games/*")) == [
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
    assert not (tmp_path / folder_of(builds[1])).exists()


def test_a_build_of_the_second_release_is_replaced_whole(host, tmp_path):
    write_files(tmp_path, released("build", "build-v2"))
    write_site(tmp_path, page_files(Rules(), host))
    assert read_folder(tmp_path) == page_files(Rules(), host)


def test_a_zip_has_the_same_bytes_each_time_and_the_page_at_its_root(yukon, host, tmp_path):
    first, second = tmp_path / "game.zip", tmp_path / "new" / "Game.ZIP"
    assert yukon("build", "-o", first, "--check").returncode == 1
    assert f"Built {first} on" in yukon("build", "-o", first, "--rules", "alaska").stdout
    assert yukon("build", "-o", first, "--check").returncode == 1
    yukon("build", "-o", first)
    yukon("build", "-o", second, env=os.environ | {"TZ": "Asia/Tokyo"})
    assert first.read_bytes() == second.read_bytes()
    assert yukon("build", "-o", first, "--check").returncode == 0
    with zipfile.ZipFile(first) as archive:
        assert {it: archive.read(it) for it in archive.namelist()} == page_files(Rules(), host)


def test_a_zip_replaces_nothing_of_the_owners(yukon, tmp_path):
    yukon("build", "-o", tmp_path / "added.zip")
    with zipfile.ZipFile(tmp_path / "added.zip", "a") as archive:
        archive.writestr("notes.txt", "Mine")
    write_files(tmp_path, {"text.zip": b"Mine", "folder.zip/index.html": b"Mine"})
    before = read_folder(tmp_path)
    for name, cause in (("added", "--force"), ("text", "--force"), ("folder", "is a folder")):
        result = yukon("build", "-o", tmp_path / f"{name}.zip")
        assert (result.returncode, cause in result.stderr) == (2, True)
    assert read_folder(tmp_path) == before
    assert yukon("build", "-o", tmp_path / "text.zip", "--force").returncode == 0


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
