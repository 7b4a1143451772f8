"""A collection knows what is installed: the record, status and update."""

import json
import shutil
from pathlib import Path

import pytest

from support.hosts import commit_all, copy_host, git
from support.released import install_released
from yukon_module import load_rules, status
from yukon_module.files import read_folder, write_files
from yukon_module.host.install.record import RECORD, read_record

MINE = 'id = "mine"\nname = "Mine"\n[tableau]\nempty = "any"\n'


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def states(root):
    return {game.id: game.state for game in status(root).games}


@pytest.fixture
def bare(host, tmp_path):
    root = copy_host(host, tmp_path / "fork").root
    write_files(root, {"rules/mine.toml": MINE.encode()})
    return root


@pytest.fixture
def root(yukon, bare):
    """With a preset, a rules file and a module."""
    yukon("new", "golf", "-o", bare / "own")
    for choice in (
        ("--lang", "en"),
        ("--rules", bare / "rules/mine.toml"),
        ("--module", bare / "own/golf.js"),
    ):
        assert yukon("install", bare, *choice).returncode == 0
    return bare


def test_the_record_is_readable_and_a_second_game_takes_the_firsts_language(yukon, root):
    assert (root / RECORD).read_text().splitlines()[1:] == [
        *("[yukon]", 'language = "en"', 'preset = "yukon"', ""),
        *("[mine]", 'language = "en"', 'source = "rules/mine.toml"', 'rules.name = "Mine"'),
        *('rules.tableau.empty = "any"', ""),
        *("[golf]", 'source = "own/golf.js"', 'module = "golf.js"'),
    ]
    moved = shutil.move(root, root.with_name("elsewhere"))
    result = yukon("status", moved, "--json")
    assert (result.returncode, json.loads(result.stdout)["games"][1]) == (
        0,
        {
            "id": "mine",
            "state": "current",
            "reasons": [],
            "origin": "rules/mine.toml",
            "language": "en",
        },
    )


def test_status_says_what_is_stale_and_update_follows_every_source(yukon, root):
    edit(root / "rules/mine.toml", '"any"', '"none"')
    edit(root / "own/golf.html", "one pass", "just one pass")
    before, result = read_folder(root), yukon("status", root)
    assert (result.returncode, 'tableau.empty "any" → "none"' in result.stdout) == (1, True)
    assert states(root) == {"yukon": "current", "mine": "stale", "golf": "stale"}
    assert '+rules.tableau.empty = "none"' in yukon("update", root, "--dry-run").stdout
    assert read_folder(root) == before
    said = yukon("update", root).stdout
    assert "For players of mine: A saved game goes on if" in said and "commit and deploy" in said
    assert (status(root).ok, "pin" in said) == (True, False)
    assert "are up to date" in yukon("update", root).stdout


def test_games_whose_sources_are_gone_are_made_again_the_same(yukon, root, tmp_path):
    (root / "rules/nl.toml").write_text('[game]\nwon = "Gewonnen."')
    yukon("install", root, "--rules", "mine", "--lang", root / "rules/nl.toml")
    for folder in ("rules", "own"):
        shutil.rmtree(root / folder)
    whole = read_folder(root)
    assert (status(root).ok, "mine.toml is gone" in yukon("status", root).stdout) == (True, True)
    for name in ("mine.js", "mine/parts.js", "golf/register.js"):
        (root / "js/games" / name).unlink()
    assert states(root) == {"yukon": "current", "mine": "broken", "golf": "broken"}
    assert (yukon("update", root).returncode, read_folder(root)) == (0, whole)


@pytest.mark.parametrize(
    ("name", "old", "new", "state", "cause"),
    [
        ("rules/mine.toml", '"any"', '"anyy"', "broken", "did you mean any"),
        ("rules/mine.toml", '"mine"', '"ours"', "broken", 'now has the id "ours"'),
        ("js/games/mine.js", "const FACE_UP", "// Hm\nconst FACE_UP", "edited", "has been edited"),
    ],
)
def test_update_changes_all_or_nothing(yukon, root, name, old, new, state, cause):
    edit(root / "own/golf.html", "one pass", "just one pass")
    edit(root / name, old, new)
    before, result = read_folder(root), yukon("update", root)
    assert (result.returncode, cause in result.stderr, read_folder(root)) == (2, True, before)
    assert (states(root)["mine"], cause in yukon("status", root).stdout) == (state, True)


@pytest.mark.parametrize("name", ["version.js", "js/app.js", "index.html", RECORD])
def test_a_conflict_that_was_left_in_fails_status_and_the_check(yukon, root, name):
    with (root / name).open("a") as file:
        file.write("<<<<<<< HEAD\n")
    for command in (("status",), ("install", "--check")):
        result = yukon(*command, root)
        assert (result.returncode, "merge conflict" in result.stdout + result.stderr) == (1, True)


def test_a_collection_that_does_not_load_or_has_lost_a_block_is_not_current(yukon, host, root):
    shutil.copyfile(host.root / "sw.js", root / "sw.js")
    assert status(root).problems == ["sw.js is out of date."]
    assert (yukon("update", root).returncode, status(root).ok) == (0, True)
    edit(root / "version.js", "self.APP_BUILD =", "self.APP_BUILD = =")
    assert (yukon("install", root, "--check").returncode, status(root).ok) == (1, False)


def test_games_that_a_merge_left_out_of_the_record_are_named_and_taken_up(yukon, root):
    (root / RECORD).write_text('[yukon]\nlanguage = "en"\npreset = "yukon"\n')
    assert states(root) == {"yukon": "current", "mine": "stale", "golf": "stale"}
    assert "mine follows no file" in yukon("update", root).stdout
    assert (status(root).ok, read_record(root)["mine"].rules.empty) == (True, "any")


def test_a_game_that_a_merge_removed_leaves_the_list(yukon, root):
    index = (root / "js/games/index.js").read_bytes()
    yukon("uninstall", root, "--rules", "mine")
    (root / "js/games/index.js").write_bytes(index)
    assert status(root).problems == ["js/games/index.js is out of date."]
    assert (yukon("update", root).returncode, list(states(root))) == (0, ["yukon", "golf"])


def test_a_catalogue_is_followed_and_missed(yukon, root):
    catalogue = root / "rules/en.toml"
    yukon("catalogue", "en", "-o", catalogue)
    yukon("install", root, "--rules", "mine", "--lang", catalogue)
    edit(catalogue, '"You won."', '"Done."')
    assert states(root)["mine"] == "stale"
    yukon("update", root)
    assert "'Done.'" in (root / "js/games/mine/parts.js").read_text("utf-8")
    catalogue.unlink()
    assert "rules/en.toml is gone" in yukon("status", root).stdout


def test_an_edit_to_the_record_that_its_source_overrules_is_reported(yukon, root):
    edit(root / RECORD, '"any"', '"none"')
    assert states(root)["mine"] == "stale"
    assert "the record's edit is undone" in yukon("update", root).stdout


def test_a_bare_install_keeps_the_recorded_rules_and_a_replacement_says_so(yukon, bare):
    (bare / "own.toml").write_text("[score]\nreveal = 6")
    yukon("install", bare)
    said = yukon("install", bare, "--rules", bare / "own.toml").stdout
    assert "replaces the yukon that was made from the preset yukon" in said
    assert "go on, with the new scores" in said
    for choice in ((), ("--rules", "yukon")):
        assert "keeps the rules of own.toml" in yukon("install", bare, *choice).stdout
        assert read_record(bare)["yukon"].rules.reveal_points == 6
    assert "made from own.toml" in yukon("install", bare, "--rules", "preset:yukon").stdout
    assert read_record(bare)["yukon"].rules == load_rules()


def test_a_file_whose_id_has_changed_installs_beside_the_old_game_and_says_so(yukon, root):
    edit(root / "rules/mine.toml", '"mine"', '"ours"')
    said = yukon("install", root, "--rules", root / "rules/mine.toml").stdout
    assert 'had the id "mine", and that game stays' in said
    assert states(root) == dict.fromkeys(("yukon", "mine", "golf", "ours"), "current")


def test_no_path_of_this_machine_is_recorded(yukon, bare, tmp_path, monkeypatch):
    write_files(tmp_path, {"ann/far.toml": MINE.encode(), "near.toml": b'id = "near"'})
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "ann")
    assert "too far" in yukon("install", bare, "--rules", tmp_path / "ann/far.toml").stdout
    yukon("install", bare, "--rules", tmp_path / "near.toml")
    assert [entry.source for entry in read_record(bare).values()] == ["", "../near.toml"]
    assert status(bare).ok


def test_an_installed_id_serves_wherever_the_host_is_given(yukon, root, tmp_path):
    for game in ("mine", "golf"):
        assert (
            yukon("build", "-o", tmp_path / game, "--host", root, "--rules", game).returncode == 0
        )
        assert list(tmp_path.glob(f"{game}/*/js/games/{game}.js"))
        checked = yukon("check", "--host", root, "--rules", game, "--only", "same-deal")
        assert checked.returncode == 0, checked.stderr


def test_a_dry_run_of_removing_all_shows_what_the_removal_then_does(yukon, host, root):
    before, result = read_folder(root), yukon("uninstall", root, "--all", "--dry-run")
    assert (result.returncode, read_folder(root)) == (0, before)
    yukon("uninstall", root, "--all")
    after = read_folder(root)
    shown = [line[6:] for line in result.stdout.splitlines() if line.startswith("--- a/")]
    assert sorted(shown) == [name for name in before if before[name] != after.get(name)]
    assert {it: after[it] for it in after if not it.startswith(("own/", "rules/"))} == {
        name: content for name, content in read_folder(host.root).items() if name in after
    }


@pytest.mark.parametrize("command", [("update",), ("install", "--rules", "alaska")])
@pytest.mark.parametrize(
    ("archive", "games"),
    [
        ("released-v1", {"yukon": ("Yukon", "en")}),
        (
            "install-v2",
            {"russian": ("Russian Solitaire", "de"), "mine": ("Zoë's <Own>", "en"), "golf": None},
        ),
    ],
)
def test_an_install_of_an_earlier_release_is_taken_up(yukon, bare, archive, games, command):
    original = read_folder(bare)
    install_released(bare, archive)
    assert states(bare) == dict.fromkeys(games, "stale")
    assert (yukon(*command, bare).returncode, status(bare).ok) == (0, True)
    record = read_record(bare)
    assert list(record)[: len(games)] == list(games)
    assert {
        it: record[it].rules and (record[it].rules.name, record[it].language) for it in games
    } == games
    if "golf" in games:
        assert (record["mine"].rules.empty, record["russian"].is_preset) == ("any", True)
        assert "one pass" in (bare / "js/games/golf/register.js").read_text()
    yukon("uninstall", bare, "--all")
    assert read_folder(bare) == original


def test_one_game_of_an_earlier_release_uninstalls_and_leaves_the_others_loading(yukon, bare):
    install_released(bare, "install-v2")
    assert yukon("uninstall", bare, "--rules", "mine").returncode == 0
    assert states(bare) == {"russian": "stale", "golf": "stale"}


def test_a_reviewer_reads_under_60_lines_and_the_hosts_next_release_merges(yukon, bare):
    start = commit_all(bare)
    for rules in ("yukon", "russian", bare / "rules/mine.toml"):
        yukon("install", bare, "--rules", rules)
    fork = commit_all(bare)
    counts = [line.split()[0] for line in git(bare, "diff", "--numstat", start).splitlines()]
    assert 20 < sum(int(count) for count in counts if count != "-") < 60

    git(bare, "checkout", "--quiet", start)
    for name, old, new in (
        ("version.js", "APP_VERSION = '1.0.", "APP_VERSION = '1.1."),
        ("version.js", "self.APP_BUILD = ", "self.APP_BUILD = 1"),
        ("sw.js", "\n];", "\n  './js/games/later.js',\n];"),
        ("js/games/index.js", "import { Klondike }", "import './later.js';\nimport { Klondike }"),
        ("js/games/index.js", "TriPeaks];", "TriPeaks].slice();"),
        ("js/rules.js", "\n};", "\n  later: '',\n};"),
    ):
        edit(bare / name, old, new)
    (bare / "js/games/later.js").write_text("export {};\n")
    commit_all(bare)
    git(bare, "merge", "--no-edit", fork)
    assert status(bare).ok


def test_build_says_what_other_rules_do_to_players(yukon, tmp_path):
    (tmp_path / "mine.toml").write_text('tableau.empty = "any"')
    for output in (tmp_path / "site", tmp_path / "site.zip"):
        for rules, is_told in (("yukon", False), (tmp_path / "mine.toml", True)):
            said = yukon("build", "-o", output, "--rules", rules).stdout
            assert ("For players of yukon" in said) == is_told
        assert (
            "For players"
            not in yukon("build", "-o", output, "--rules", rules, "--lang", "de").stdout
        )


@pytest.mark.parametrize("command", ["install .", "build -o out", "solve 1", "survey 1", "check"])
def test_a_second_rules_is_refused(yukon, command):
    result = yukon(*command.split(), "--rules", "yukon", "--rules=russian")
    assert (result.returncode, "--rules takes one value" in result.stderr) == (2, True)
