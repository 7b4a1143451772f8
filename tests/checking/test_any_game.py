"""Reaching the end of games that we have no rules for, and what the reports say."""

import json
import re
from xml.etree import ElementTree

import pytest

import yukon_module as api
from support.released import released
from support.reports import CONFORMANCE, GAMES, statuses, variant
from yukon_module.files import write_files
from yukon_module.generating.origin import rules_of_module
from yukon_module.generating.rules_file import preset_names


def findings(module, only):
    [check] = api.check(module, only=only).checks
    return [(finding.status, finding.message) for finding in check.findings]


@pytest.mark.parametrize("seed", range(1, 11))
@pytest.mark.parametrize("game", ["scorpion", "forty-thieves"])
def test_hard_games_are_won(game, seed):
    report = api.check(CONFORMANCE / "valid" / f"{game}.js", seed=seed)
    assert report.ok
    assert next(check for check in report.checks if check.name == "ending").status == "pass"


@pytest.mark.parametrize("game", ["pyramid", "tripeaks", "klondike", "spider"])
def test_a_game_that_is_never_won_fails(tmp_path, game):
    module = variant(tmp_path, game, "isWon() { return false; }")
    assert findings(module, "ending") == [("fail", "The table is cleared, but isWon() is false")]


def test_no_win_is_a_warning_that_strict_fails(yukon, tmp_path):
    module = variant(tmp_path, "freecell", "canPick() { return false; }")
    usual = yukon("check", module, "--only", "ending")
    assert (usual.returncode, "isWon() and winBonus() went unchecked" in usual.stdout) == (0, True)
    assert "If the search reaches no win" in " ".join(usual.stdout.split())
    strict = yukon("check", module, "--only", "ending", "--strict", "--junit", tmp_path / "r.xml")
    assert strict.returncode == 1
    assert ElementTree.parse(tmp_path / "r.xml").getroot().get("failures") == "1"


LOOKS_THROUGH_THE_STOCK = """hasMoves() {
  const fits = (cards) => this.autoTarget({ kind: 'waste', cards, size: 1 }, 0);
  const talon = [...this.stock.cards, ...this.waste.cards];
  return this.isWon() || talon.some((card) => fits([{ ...card, faceUp: true }])) ||
    this.tableau.some((pile) => pile.cards.some((_, idx) => this.autoTarget(pile, idx)));
}"""


def test_a_stock_that_can_only_circle_is_a_dead_end(tmp_path):
    # With no drop allowed, every position is one.
    module = variant(
        tmp_path, "klondike", "canDrop() { return false; } hasMoves() { return false; }"
    )
    [check] = api.check(module, only="dead-end", replay="1 tap:stock tap:stock").checks
    assert check.findings == []
    assert findings(variant(tmp_path, "klondike", LOOKS_THROUGH_THE_STOCK), "dead-end") == []


@pytest.mark.parametrize("game", ["spider", "tripeaks", "klondike"])
def test_a_forgotten_stock_is_a_false_dead_end(tmp_path, game):
    members = """hasMoves() {
      const canMove = (pile) => pile.cards.some((_, i) => this.canPick(pile, i) &&
        this.piles.some((to) => to !== pile && this.canDrop(pile, i, to)));
      return this.isWon() || this.piles.some(canMove);
    }"""
    assert findings(variant(tmp_path, game, members), "dead-end") == [
        ("fail", "hasMoves() reports a false dead end")
    ]


def test_an_unlogged_deal_is_not_blamed_on_the_move_before(tmp_path):
    module = variant(
        tmp_path, "klondike", "commit(f, a) { super.commit(f, a.t === 'deal' ? null : a); }"
    )
    assert findings(module, "taps") == []
    assert findings(module, "saves") == [("fail", "A move is not logged")]


def test_lines_that_never_ran_are_named_and_shown(yukon, tmp_path):
    members = """// Not code
    afterMove(from, to) {
      if (this.moves < 0) {
        this.score = '<never>';
      }
      super.afterMove(from, to);
    }"""
    page = tmp_path / "report.html"
    result = yukon("check", variant(tmp_path, "tripeaks", members), "--json", "--html", page)
    coverage = {each["file"]: each["never_ran"] for each in json.loads(result.stdout)["coverage"]}
    assert (coverage["game.js"], set(coverage)) == ([7], {"game.js", "base.js"})
    assert re.search(r"<mark> +this.score = &#39;&lt;never&gt;", page.read_text("utf-8"))


@pytest.mark.parametrize("name", ["yukon.js", "yukon/collection.js"])
def test_a_generated_module_is_judged_by_its_own_rules(yukon, tmp_path, name):
    (tmp_path / "mine.toml").write_text('[tableau]\nempty = "any"')
    api.generate(tmp_path, rules=tmp_path / "mine.toml")
    result = yukon("check", tmp_path / name, "--only", "rule-cases")
    assert result.returncode == 0
    assert """generated from: Yukon's, but with tableau.empty = "any\"""" in result.stdout
    assert not api.check(tmp_path / name, rules="yukon", only="rule-cases").ok


@pytest.mark.parametrize("preset", preset_names())
def test_the_heading_gives_the_rules_back(tmp_path, preset):
    api.generate(tmp_path, rules=preset, plain=True)
    source = (tmp_path / f"{preset}.js").read_text("utf-8").replace("\n", "\r\n")
    rules = api.load_rules(preset)
    assert vars(rules_of_module(source, "")) | {"name": rules.name} == vars(rules)


def test_so_does_a_module_of_the_first_release():
    source = released("build")["js/games/yukon.js"].decode().replace("'king'", "'any'")
    assert rules_of_module(source, "") == api.Rules(empty="any")


def test_several_modules_give_one_document_and_one_file(yukon, tmp_path):
    write_files(tmp_path, {"bad.js": b"export default 1"})
    modules, xml = [GAMES / "tripeaks.js", tmp_path / "bad.js"], tmp_path / "all.xml"
    result = yukon("check", *modules, "--only", "exports", "--json", "--junit", xml)
    document = json.loads(result.stdout)
    assert (result.returncode, document["ok"]) == (1, False)
    assert [report["ok"] for report in document["reports"]] == [True, False]
    assert len(ElementTree.parse(xml).findall("testsuite")) == 2
    assert statuses(yukon("check", modules[0], "--only", "exports", "--json")) == {
        "exports": "pass"
    }
    missing = yukon("check", modules[0], tmp_path / "gone.js")
    assert (missing.returncode, missing.stdout) == (2, "")
