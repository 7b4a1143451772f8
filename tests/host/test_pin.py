"""The pin check, on temporary repositories whose first commit plays the pin."""

import re
import shutil
from dataclasses import replace

import pytest

from support.hosts import commit_all, copy_host, git
from yukon_module.errors import YukonError
from yukon_module.host.checkout import CORE_FILES, open_host
from yukon_module.host.pin import load_pin, pin_status, require_pin


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def clone(tmp_path):
    return copy_host(open_host(), tmp_path / "clone")


@pytest.fixture
def pin(clone):
    return replace(load_pin(), commit=commit_all(clone.root))


def edit(host, name):
    with (host.root / name).open("ab") as file:
        file.write(b"/* edited */\n")


def test_the_pin_names_the_repository_and_a_full_commit():
    assert load_pin().repository == "https://github.com/muzsor/solitaire-collection"
    assert re.fullmatch("[0-9a-f]{40}", load_pin().commit)


def test_an_untouched_clone_is_identical(clone, pin):
    status = require_pin(clone, pin)
    assert status.state == "identical"
    assert status.summary.startswith("byte-identical to the pin")


def test_later_commits_that_leave_the_core_alone_do_not_matter(clone, pin):
    edit(clone, "LICENSE")
    commit_all(clone.root)
    assert pin_status(clone, pin).state == "identical"


@pytest.mark.parametrize("committed", [False, True])
def test_edited_files_are_named(clone, pin, committed):
    edit(clone, "js/rng.js")
    edit(clone, "css/style.css")
    if committed:
        commit_all(clone.root)
    status = pin_status(clone, pin).as_json()
    assert status["state"] == "differs"
    assert status["differing"] == ["js/rng.js", "css/style.css"]
    assert status["line_endings_only"] == []
    with pytest.raises(YukonError, match=r"differs .* in js/rng.js, css/style.css; restore"):
        require_pin(clone, pin)


def test_a_windows_checkout_differs_only_in_line_endings(clone, pin, tmp_path):
    git(tmp_path, "clone", "--quiet", "--config", "core.autocrlf=true", "clone", "windows")
    windows = open_host(tmp_path / "windows")
    assert pin_status(windows, pin).line_endings_only == CORE_FILES
    with pytest.raises(YukonError, match=r"only in the line endings .* core\.autocrlf=false"):
        require_pin(windows, pin)

    edit(windows, "js/engine.js")
    assert "in js/engine.js, js/render.js (only line endings)" in pin_status(windows, pin).summary


def test_a_folder_outside_git_cannot_be_verified(clone, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(clone.root.parent))
    assert pin_status(clone).state == "unverifiable"
    with pytest.raises(YukonError, match=r"cannot be verified .* not a git clone"):
        require_pin(clone)


def test_a_shallow_clone_without_the_commit_cannot_be_verified(clone, pin, tmp_path):
    edit(clone, "LICENSE")
    commit_all(clone.root)
    git(tmp_path, "clone", "--quiet", "--depth=1", clone.root.as_uri(), "shallow")
    status = pin_status(open_host(tmp_path / "shallow"), pin)
    assert status.state == "unverifiable"
    assert "does not have that commit" in status.summary


def test_without_git_nothing_can_be_verified(clone, pin, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert pin_status(clone, pin).reason == "git is not installed"


def test_a_host_inside_another_repository_needs_the_commit_there(clone, pin, tmp_path):
    site = tmp_path / "site"
    vendored = copy_host(clone, site / "games" / "solitaire")
    commit_all(site)
    assert pin_status(vendored, pin).state == "unverifiable"

    git(site, "fetch", "--quiet", str(clone.root))
    assert pin_status(vendored, pin).state == "identical"
    edit(vendored, "js/cards.js")
    assert pin_status(vendored, pin).differing == ("js/cards.js",)


def test_the_repository_of_a_calling_git_hook_is_not_consulted(clone, pin, tmp_path, monkeypatch):
    (tmp_path / "other").mkdir()
    shutil.copy(clone.root / "LICENSE", tmp_path / "other")
    commit_all(tmp_path / "other")
    monkeypatch.setenv("GIT_DIR", str(tmp_path / "other" / ".git"))
    assert pin_status(clone, pin).state == "identical"


def test_a_replaced_commit_does_not_pass_for_the_pin(clone, pin):
    edit(clone, "js/engine.js")
    git(clone.root, "replace", pin.commit, commit_all(clone.root))
    assert pin_status(clone, pin).differing == ("js/engine.js",)


def test_the_stand_in_is_never_called_the_pin():
    assert pin_status(open_host()).state == "stand-in"
    with pytest.raises(YukonError, match="The stand-in host is this project's own"):
        require_pin(open_host())
