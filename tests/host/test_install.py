import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.hosts import copy_host
from support.released import install_released
from yukon_module.errors import YukonError
from yukon_module.files import read_folder
from yukon_module.game.rules import Rules
from yukon_module.generating.module import module_files
from yukon_module.generating.runtime import shared_runtime
from yukon_module.host.install.migrations import EARLIER_FILES as FILES
from yukon_module.host.install.plan import plan_changes
from yukon_module.host.install.sources import named_game
from yukon_module.host.install.transaction import carry_out

KILLED_AT_A_RENAME = """
import os, pathlib, sys
from yukon_module.cli.main import main
left, replace = int(sys.argv.pop(1)), pathlib.Path.replace
def replace_or_die(self, target):
    global left
    left -= self.name.endswith('.yukon-new')
    return os._exit(9) if left < 0 else replace(self, target)
pathlib.Path.replace = replace_or_die
main()
"""


def tree(root):
    return read_folder(root), sorted(path for path in root.rglob("*") if path.is_dir())


def edit(path, change):
    path.write_bytes(change(path.read_bytes()))


@pytest.fixture
def root(host, tmp_path):
    return copy_host(host, tmp_path / "host").root


@pytest.mark.parametrize(
    "form",
    [
        bytes,
        lambda old: b"\xef\xbb\xbf" + old,
        lambda old: old.replace(b"\n", b"\r\n"),
        lambda old: old.rstrip() + b" // Unended",
    ],
    ids=["as it is", "BOM", "CRLF", "no final newline"],
)
def test_install_only_adds_and_uninstall_gives_the_tree_back(yukon, either_host, tmp_path, form):
    root = copy_host(either_host, tmp_path).root
    for name in FILES:
        edit(root / name, form)
    original = tree(root)
    assert yukon("install", root).returncode == 0
    installed = read_folder(root)
    assert installed["js/games/yukon.js"] == module_files(Rules(), "zh-Hant")["yukon.js"]
    added = installed.keys() - original[0].keys() - {"js/games/.gitattributes"}
    assert all(name.startswith("js/games/yukon") for name in added)
    changed = {name for name, old in original[0].items() if installed[name] != old}
    assert changed == {"js/games/index.js", "sw.js"}
    for name in changed:
        assert original[0][name].removeprefix(b"\xef\xbb\xbf") in installed[name]
        assert installed[name].count(b"\r\n") in (0, installed[name].count(b"\n"))

    assert "up to date" in yukon("install", root).stdout
    assert read_folder(root) == installed
    assert yukon("install", root, "--rules", "alaska").returncode == 0
    assert "alaska" in yukon("uninstall", root).stderr
    assert yukon("install", root, "--rules", "alaska", "--check").returncode == 0
    assert yukon("uninstall", root, "--rules", "alaska").returncode == 0
    assert tree(root) == original


def test_dry_run_and_check_write_nothing_and_a_rule_change_renames_the_cache(yukon, root, tmp_path):
    original = tree(root)
    assert "+var yukonModuleIds = ['yukon']" in yukon("install", root, "--dry-run").stdout
    assert yukon("install", root, "--check").returncode == 1
    assert tree(root) == original
    yukon("install", root)
    version = (root / "sw.js").read_bytes()
    (tmp_path / "rules.toml").write_text("[score]\nreveal = 6")
    changed = ("--rules", tmp_path / "rules.toml")
    assert yukon("install", root, *changed, "--check").returncode == 1
    assert yukon("install", root, *changed).returncode == 0
    assert (root / "sw.js").read_bytes() != version
    assert (root / "sw.js").read_bytes().count(b"yukon-module begin") == 1


def add_fork_game(root, game_id):
    (root / "js/games/mine.js").write_text(
        "import * as game from './klondike.js';\nconst [Klondike] = Object.values(game);\n"
        "export class Yukon extends Klondike {\n"
        f"  static meta = {{ ...Klondike.meta, id: '{game_id}' }};\n}}\n"
    )
    entry = "import { Yukon } from './mine.js';\nGAMES.push(Yukon);\n"
    entry += f"GAME_BY_ID['{game_id}'] = Yukon;\n"
    edit(root / "js/games/index.js", lambda old: old + entry.encode())


def test_the_owners_games_and_later_edits_are_kept(yukon, root):
    add_fork_game(root, "mine")
    expected = read_folder(root)
    assert yukon("install", root).returncode == 0
    for name in FILES:
        edit(root / name, lambda old: b"// Above\n" + old + b"// Below\n")
        expected[name] = b"// Above\n" + expected[name] + b"// Below\n"
    edit(root / "js/games/yukon/parts.js", lambda old: old + b"// Mine\n")
    (root / "js/games/yukon/notes.txt").write_text("Mine")
    expected |= {
        name: (root / name).read_bytes()
        for name in ("js/games/yukon/parts.js", "js/games/yukon/notes.txt")
    }
    assert yukon("install", root).returncode == 2
    assert "Kept js/games/yukon/parts.js" in yukon("uninstall", root).stdout
    assert read_folder(root) == expected


def test_an_edited_block_needs_force(yukon, root):
    original = tree(root)
    yukon("install", root)
    edit(root / "js/games/index.js", lambda old: old.replace(b"console.warn", b"console.error"))
    edited = tree(root)
    assert [yukon(command, root).returncode for command in ("install", "uninstall")] == [2, 2]
    assert tree(root) == edited
    yukon("uninstall", root, "--force")
    assert tree(root) == original


@pytest.mark.parametrize(
    ("obstruct", "cause"),
    [
        (lambda root: (root / "sw.js").unlink(), "lacks sw.js"),
        (lambda root: add_fork_game(root, "yukon"), "already taken"),
        (lambda root: (root / "js/games/yukon.js").write_text("// Mine"), "not written by yukon"),
        (lambda root: (root / "js/games/yukon").write_text("Mine"), "in the way"),
        (lambda root: (root / "sw.js").chmod(0o444), "read-only"),
        (lambda root: edit(root / "js/rules.js", lambda old: old + b"}"), "does not load"),
        (
            lambda root: edit(
                root / "js/games/index.js", lambda old: old + b"Object.freeze(GAMES);"
            ),
            "would not load",
        ),
        (
            lambda root: edit(root / "sw.js", lambda old: old + b"// yukon-module end yukon\n"),
            "do not pair up",
        ),
    ],
)
def test_a_failure_says_why_and_changes_nothing(yukon, root, obstruct, cause):
    obstruct(root)
    before = tree(root)
    result = yukon("install", root)
    assert (result.returncode, cause in result.stderr) == (2, True), result.stderr
    assert tree(root) == before


@pytest.mark.parametrize(("owner", "call"), [(os, "fsync"), (Path, "replace")])
def test_a_full_disk_at_the_last_file_changes_nothing(host, tmp_path, monkeypatch, owner, call):
    copy = copy_host(host, tmp_path)
    before, plan = (
        tree(copy.root),
        plan_changes(copy, {}, [named_game(copy, {}, Rules(), None, "en")]),
    )
    real, calls = getattr(owner, call), []

    def fail_once(*arguments):
        calls.append(arguments)
        if len(calls) == len(plan.changes):
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(owner, call, fail_once)
    with pytest.raises(YukonError, match="No space left"):
        carry_out(plan)
    assert tree(copy.root) == before


@pytest.mark.parametrize("renames", [0, 1, 20, len(shared_runtime()) + 8])
def test_after_a_kill_either_command_puts_things_right(yukon, root, renames):
    def kill(command, count):
        arguments = [sys.executable, "-c", KILLED_AT_A_RENAME, str(count), command, root]
        assert subprocess.run(arguments).returncode == 9

    original = tree(root)
    yukon("install", root)
    installed = tree(root)
    kill("uninstall", renames % 2)
    yukon("uninstall", root)
    assert tree(root) == original
    for command, expected in ((["uninstall", "--all"], original), (["install"], installed)):
        kill("install", renames)
        assert yukon(*command, root).returncode == 0
        assert tree(root) == expected


@pytest.mark.parametrize("lang", ["en", "pt-BR"])
def test_a_reinstall_keeps_its_language_unless_told(yukon, root, lang):
    yukon("install", root, "--lang", lang)
    installed = tree(root)
    for lose in (
        (root / "js/games/yukon-module.toml").unlink,
        (root / "js/games/yukon.js").unlink,
    ):
        lose()
        yukon("install", root)
        assert tree(root) == installed
    yukon("install", root, "--lang", "zh-Hant")
    assert "育空" in (root / "js/games/yukon.js").read_text("utf-8")


def test_an_install_of_the_first_release_uninstalls_exactly_with_a_warning(yukon, root):
    original = tree(root)
    install_released(root)
    assert "earlier release" in yukon("uninstall", root).stderr
    assert tree(root) == original


def test_files_that_the_owner_registered_by_hand_are_not_removed(yukon, root):
    yukon("generate", "-o", root / "js/games")
    edit(root / "js/games/index.js", lambda old: old + b"import './yukon/collection.js';\n")
    before = tree(root)
    assert "remove those lines first" in yukon("uninstall", root, "--all").stderr
    assert tree(root) == before


def test_links_that_loop_are_no_obstacle(yukon, root):
    for name, target in (("here", "."), ("js/up", ".."), ("js/games/self", "self")):
        (root / name).symlink_to(target)
    assert [yukon(name, root).returncode for name in ("install", "uninstall")] == [0, 0]
    (root / "js/games/yukon").symlink_to("yukon")
    assert yukon("install", root).returncode == 2


def test_games_share_one_runtime_which_goes_with_the_last_of_them(yukon, root):
    original = tree(root)
    yukon("install", root, "--rules", "russian")
    with_one = tree(root)
    yukon("install", root)
    [session] = root.rglob("session/session.js")
    assert session.read_bytes() == shared_runtime()["session/session.js"]
    session.write_text("// Mine")
    assert "has been edited" in yukon("install", root).stderr
    yukon("install", root, "--force")
    yukon("uninstall", root)
    assert tree(root) == with_one
    yukon("uninstall", root, "--all")
    assert tree(root) == original


def test_a_game_keeps_its_older_runtime_until_it_is_installed_again(yukon, root, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(
            "yukon_module.host.install.game_files.shared_folder", lambda: "yukon-module.old"
        )
        for rules in ("yukon", "russian"):
            yukon("install", root, "--rules", rules)
    for rules, copies in (("yukon", 2), ("russian", 1)):
        yukon("install", root, "--rules", rules)
        assert len(list(root.glob("js/games/yukon-module.*/"))) == copies
