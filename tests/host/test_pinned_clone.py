"""`--host pin`, with a temporary repository as both the pin's own and its mirror."""

import os
import shutil
import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from support.hosts import commit_all
from yukon_module.cli import options
from yukon_module.cli.app import app
from yukon_module.cli.options import chosen_host
from yukon_module.errors import YukonError
from yukon_module.files import read_folder, write_files
from yukon_module.host import pin as pin_module
from yukon_module.host import pinned_clone
from yukon_module.host.checkout import CORE_FILES, open_host
from yukon_module.host.pin import pin_status

FILES = {name: f"/* {name} */\n".encode() for name in (*CORE_FILES, "LICENSE", "說 明.md")}


@pytest.fixture(autouse=True)
def pin(tmp_path, monkeypatch):
    origin = tmp_path / "origin"
    write_files(origin, FILES)
    pin = replace(pin_module.load_pin(), repository=str(origin), commit=commit_all(origin))
    write_files(origin, {"js/engine.js": b"a later version"})
    commit_all(origin)
    for module in (pin_module, pinned_clone, options):
        monkeypatch.setattr(module, "load_pin", lambda: pin)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("YUKON_HOST_MIRROR", raising=False)
    monkeypatch.chdir(tmp_path)
    return pin


def files_of(host):
    return {name: data for name, data in read_folder(host.root).items() if name[:5] != ".git/"}


def test_the_pin_is_cloned_once_and_built_on(pin, tmp_path, monkeypatch):
    first = CliRunner().invoke(app, ["build", "-o", "site", "--host", "pin", "--require-pin"])
    assert "Cloning" in first.output and "byte-identical" in first.output
    assert next(Path("site").glob("*/js/engine.js")).read_bytes() == FILES["js/engine.js"]
    assert pin.clone.is_relative_to(tmp_path / "cache")
    shutil.rmtree("origin")
    again = CliRunner().invoke(app, ["build", "-o", "site"], env={"YUKON_HOST": "pin"})
    assert again.output.startswith("Built") and "byte-identical" in again.output


def test_a_damaged_clone_is_replaced_where_read_only_files_cannot_be_deleted(monkeypatch):
    def unlink_as_windows_does(path, *, dir_fd=None):
        if not os.stat(path, dir_fd=dir_fd).st_mode & stat.S_IWRITE:
            raise PermissionError(13, "Access is denied", path)
        unlink(path, dir_fd=dir_fd)

    unlink, root = os.unlink, chosen_host("pin").root
    assert any(not path.stat().st_mode & stat.S_IWRITE for path in root.rglob("*"))
    write_files(root, {"LICENSE": b"mine"})
    monkeypatch.setattr(os, "unlink", unlink_as_windows_does)
    assert files_of(chosen_host("pin")) == FILES


def test_a_mirror_serves_and_git_settings_change_no_byte(tmp_path, monkeypatch):
    Path("origin").rename("mirror")
    Path("attributes").write_text("* text eol=crlf\n")
    Path("config").write_text(f"[core]\nautocrlf = true\nattributesFile = {tmp_path}/attributes\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    monkeypatch.setenv("YUKON_HOST_MIRROR", "mirror")
    assert files_of(chosen_host("pin")) == FILES


@pytest.mark.parametrize("name", ["LICENSE", "js/games/extra.js"])
def test_changed_files_are_restored_with_no_network(name):
    write_files(chosen_host("pin").root, {name: b"mine"})
    shutil.rmtree("origin")
    assert files_of(chosen_host("pin")) == FILES


def test_a_half_made_clone_is_made_again_or_refused(pin):
    for folder in (pin.clone, pin.clone.with_suffix(".new")):
        write_files(folder, {**FILES, "js/rng.js": b""})
    Path("origin").rename("away")
    with pytest.raises(YukonError, match="Cannot get the pin"):
        chosen_host("pin")
    Path("away").rename("origin")
    assert files_of(chosen_host("pin")) == FILES
    assert not pin.clone.with_suffix(".new").exists()


def test_runs_at_once_share_one_clone():
    said = []
    with ThreadPoolExecutor() as pool:
        hosts = list(pool.map(pinned_clone.pinned_host, [said.append] * 3))
    assert [files_of(host) for host in hosts] == [FILES] * 3
    assert sum(line.startswith("Cloning") for line in said) == 1


@pytest.mark.parametrize(("is_silent", "cause"), [(False, "connect"), (True, "no answer")])
def test_with_no_network_the_alternatives_are_given(pin, monkeypatch, is_silent, cause):
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if is_silent:
            port.listen()
            monkeypatch.setattr(pinned_clone, "ANSWER_SECONDS", 0.2)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("YUKON_HOST_MIRROR", f"http://127.0.0.1:{port.getsockname()[1]}/host")
        with pytest.raises(YukonError, match=f"{cause}.*YUKON_HOST_MIRROR.*--host DIR.*stand-in"):
            chosen_host("pin")
    assert not pin.clone.exists()


def test_a_mirror_without_the_commit_is_refused(monkeypatch):
    write_files(Path("fork"), {**FILES, "LICENSE": b"other"})
    commit_all(Path("fork"))
    monkeypatch.setenv("YUKON_HOST_MIRROR", "fork")
    with pytest.raises(YukonError, match="does not have that commit"):
        chosen_host("pin")


def test_a_host_without_history_is_compared_with_the_clone():
    write_files(Path("pin"), FILES)
    unpacked = chosen_host("./pin")
    assert pin_status(unpacked).state == "unverifiable"
    assert chosen_host("pin") != unpacked == open_host(Path("pin"))
    assert pin_status(unpacked).state == "identical"
    write_files(unpacked.root, {"js/rng.js": b"mine"})
    assert pin_status(unpacked).differing == ("js/rng.js",)


def test_nothing_is_installed_in_the_clone(pin):
    host = chosen_host("pin")
    for arguments in (["install", "pin"], ["uninstall", "pin"], ["install", str(pin.clone)]):
        assert "must stay unchanged" in str(CliRunner().invoke(app, arguments).exception)
    assert files_of(host) == FILES
