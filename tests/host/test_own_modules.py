"""Starting a game, and installing any module."""

import subprocess

import pytest

from support.hosts import HOST_GAMES, copy_host
from support.known import ROOT
from support.playing import Player
from support.reports import not_passed
from yukon_module.files import read_folder, write_files
from yukon_module.host.own_module import load_module
from yukon_module.tools.web_server import serving


@pytest.fixture
def games(yukon, tmp_path):
    """Two new games that share a file."""
    folder = tmp_path / "games"
    write_files(folder, {"lib/shared.js": b"import './deeper.js';", "lib/deeper.js": b"// One\r\n"})
    for name in ("golf", "putt"):
        assert yukon("new", name, "-o", folder).returncode == 0
        with (folder / f"{name}.js").open("a") as module:
            module.write('import "./lib/shared.js";\n')
    return folder


@pytest.fixture
def root(host, tmp_path):
    return copy_host(host, tmp_path / "host").root


def tree(root):
    return read_folder(root), sorted(path for path in root.rglob("*") if path.is_dir())


def test_a_new_game_is_clean_typed_and_never_overwritten(yukon, tmp_path):
    yukon("new", "My Golf", "-o", tmp_path)
    for tool in (["tsc", "--noEmit", "-p", "jsconfig.json"], ["biome", "lint", "my-golf.js"]):
        command = [ROOT / "node_modules/.bin" / tool[0], *tool[1:]]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
    assert set(not_passed(yukon("check", tmp_path / "my-golf.js", "--json"))) <= {"pin"}
    assert "exists already" in yukon("new", "my-golf", "-o", tmp_path).stderr


def test_a_new_game_fits(yukon, tmp_path):
    yukon("new", "golf", "-o", tmp_path)
    assert yukon("fit", tmp_path / "golf.js").returncode == 0


def test_modules_install_with_their_files_and_uninstall_exactly(yukon, browser, games, root):
    original = tree(root)
    yukon("install", root, "--module", games / "putt.js")
    with_one = tree(root)
    for _ in range(2):
        result = yukon("install", root, "--module", games / "golf.js")
    assert "up to date" in result.stdout
    with serving(root) as url, browser.new_context(service_workers="block") as context:
        player = Player(context.new_page())
        player.page.goto(url)
        player.page.locator(".gcard-main").nth(HOST_GAMES + 1).click()
        assert player.ask("game.meta.id") == "golf"
        assert "one pass" in player.ask("import('./js/rules.js').then(({ RULES }) => RULES.golf)")
    yukon("uninstall", root, "--module", games / "golf.js")
    assert tree(root) == with_one
    (games / "lib/shared.js").write_text("// Alone now")
    yukon("install", root, "--module", games / "putt.js")
    assert not (root / "js/games/lib/deeper.js").exists()
    yukon("uninstall", root, "--all")
    assert tree(root) == original


def test_a_module_that_lies_in_the_host_already_stays_there(yukon, root):
    yukon("new", "golf", "-o", root / "js/games")
    before = tree(root)
    assert yukon("install", root, "--module", root / "js/games/golf.js").returncode == 0
    yukon("uninstall", root, "--rules", "golf")
    assert tree(root) == before


def test_mistakes_are_named_and_change_nothing(yukon, games, root):
    before = tree(root)
    write_files(
        games, {"klondike.js": b"// Mine", "none.js": b"export const a = 1;", "../out.js": b""}
    )
    for name, line in (("golf", "import './klondike.js';"), ("putt", "import '../out.js';")):
        with (games / f"{name}.js").open("a") as module:
            module.write(line)
    for option, path, cause in (
        ("--module", games / "golf.js", "another file of that name"),
        ("--module", games / "putt.js", "own folder"),
        ("--module", games / "none.js", "no class that extends Game"),
        ("--module", root / "js/games/spider.js", "already taken"),
        ("--rules", games / "golf.js", "--module"),
    ):
        result = yukon("install", root, option, path)
        assert (result.returncode, cause in result.stderr) == (2, True), result.stderr
    assert tree(root) == before


def with_line(games, line):
    with (games / "golf.js").open("a") as module:
        module.write(line)
    return games / "golf.js"


@pytest.mark.parametrize(
    "line",
    [
        "import { // the player's score\n  a } from './more.js';",
        "import { /* it's (a = b); */ a as b } from\n'./more.js'",
        "export * from './more.js?v=2';",
        "const later = () => import(/* soon */ `./more.js`);",
        "const later = new URL('more.js', import.meta.url);",
    ],
)
def test_an_import_is_found_however_it_is_written(host, games, line):
    write_files(games, {"more.js": b"export const a = 1;", "unused.js": b""})
    decoys = """// import './unused.js';\nconst text = "\\nimport './unused.js'";"""
    files = load_module(with_line(games, f"{line}\n{decoys}"), host).files
    assert set(files) == {"golf.js", "lib/shared.js", "lib/deeper.js", "more.js"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("import x from 'tiny';", "imports 'tiny', which a browser cannot find"),
        ("const home = process.env.HOME;", "process is not defined"),
        ("import 'node:fs';", "imports 'node:fs'"),
        ("const later = () => import('tiny');", "imports 'tiny'"),
        ("const later = () => import('./gone.js');", "no file has exactly that name"),
        ("import './Lib/shared.js';", "no file has exactly that name"),
        ("const later = (name) => import(`./${name}.js`);", "computes what it imports"),
        ("import data from './data.json' with { type: 'json' };", "not every supported browser"),
        ("const later = () => import('./bad.js');", "bad.js has a syntax error"),
    ],
)
def test_what_a_browser_could_not_load_is_refused(yukon, games, line, cause):
    tiny = {"node_modules/tiny/index.js": b"export default 1;"}
    write_files(games, tiny | {"data.json": b"1", "bad.js": b"export const = ;"})
    result = yukon("build", "--module", with_line(games, line), "-o", games / "site")
    assert (result.returncode, cause in result.stderr) == (2, True), result.stderr
    assert not (games / "site").exists()


def test_the_help_says_that_a_module_is_run(yukon):
    for command in ("build", "serve", "install", "uninstall"):
        assert "This runs its code" in " ".join(
            yukon(command, "--help").stdout.replace("│", "").split()
        )
