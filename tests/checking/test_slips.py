"""Slips that a reviewer would catch, the games that mean them, and one report for each cause."""

import re

import pytest

import yukon_module as api
from support.reports import CONFORMANCE, broken_modules, variant
from yukon_module.checking.check import check_module
from yukon_module.checking.exceptions import known_exceptions
from yukon_module.checking.scope import Scope
from yukon_module.checking.subject import open_subject
from yukon_module.host.checkout import Host

BROKEN = broken_modules("check")


def messages(report, status=None):
    findings = (each for check in report.checks for each in check.findings)
    return [each.message for each in findings if status in (None, each.status)]


@pytest.mark.parametrize("game", ["aces-up", "accordion", "golf"])
def test_games_of_other_shapes_are_won_and_pass_strictly(either_host, game):
    host = Host(either_host.root, is_stand_in=True)  # Which leaves out the checks of the host.
    with open_subject(CONFORMANCE / "valid" / f"{game}.js", None, host) as subject:
        report = check_module(Scope(subject))
    assert {check.status for check in report.checks} == {"pass"}
    assert re.search(r"steps, [1-9]\d* win", report.checks[2].summary)


@pytest.mark.parametrize("game", ["scorpion", "forty-thieves"])
def test_the_valid_modules_keep_the_rules_beside_them(game):
    module = CONFORMANCE / "valid" / f"{game}.js"
    assert api.check(module, rules=module.with_suffix(".toml")).ok


@pytest.mark.parametrize(
    "slip", ["score-is-nan", "deck-of-51", "badge-reads-undefined", "throws-under-an-option"]
)
def test_only_the_first_cause_fails(slip):
    report = api.check(BROKEN[slip].path)
    assert [check.name for check in report.checks if check.status == "fail"] == [BROKEN[slip].check]
    assert len(messages(report, "fail")) == 1
    assert not any("No win" in message for message in messages(report))


def test_a_hook_that_throws_fails_its_own_check_alone(tmp_path):
    report = api.check(variant(tmp_path, "aces-up", "hint() { return this.nothing.from; }"))
    assert [check.name for check in report.checks if check.status == "fail"] == ["hints"]
    stopped = {check.could_not_run for check in report.checks}
    assert stopped == {"", "stopped by the failure of hints"}


def test_one_check_alone_says_what_ended_its_games():
    report = api.check(BROKEN["score-is-nan"].path, only="undo")
    assert {check.name: check.status for check in report.checks} == {
        "shown": "fail",
        "undo": "could-not-run",
    }


LEAVES_A_RANK_OUT = """
  registerCards(cards) { super.registerCards(cards.filter((it) => it.rank < 13)); }
  place(card, pile, up) { if (card.rank < 13) super.place(card, pile, up); }"""
ANY_FIRST_CARD = """canDrop(from, idx, to) {
  return (to.kind === 'foundation' && to.empty && this.canPick(from, idx)) ||
    super.canDrop(from, idx, to); }"""
COVERED_WASTE = (
    "canPick(pile, i) { return pile === this.waste ? i < pile.size : super.canPick(pile, i); }"
)
SHUFFLED_PASS = """commit(change, action) { super.commit(() => {
  const was = this.stock.empty; change();
  if (was) this.stock.cards.sort((a, b) => a.rank - b.rank); }, action); }"""
HALF_UNDER_HOME = """layout() { const it = super.layout(); it.piles.home.x = 0.6; return it; }"""
SKIPS_A_COLUMN = """dealAction() { this.commit(() => {
  for (const pile of this.tableau.slice(1)) this.moveTop(this.stock, pile, true);
  }, { t: 'deal' }); }"""
WIDE = "layout() { return { ...super.layout(), w: 9 }; }"
TWO_LEFT = "isWon() { return this.columns.flatMap((it) => it.cards).length <= 20; }"


@pytest.mark.parametrize(
    ("game", "members", "check", "said", "exception"),
    [
        ("golf", LEAVES_A_RANK_OUT, "cards", "a whole rank", "unusual-deck"),
        ("forty-thieves", ANY_FIRST_CARD, "piles", "several ranks", "foundation-order"),
        ("klondike", COVERED_WASTE, "piles", "can leave the waste", "open-piles"),
        ("klondike", SHUFFLED_PASS, "stock", "change their order", "stock-order"),
        ("spider", SKIPS_A_COLUMN, "stock", "skips columns", "uneven-deals"),
        ("golf", HALF_UNDER_HOME, "layout", "Piles overlap", "overlapping-piles"),
        ("golf", WIDE, "layout", "empty margin", "small-cards"),
        ("golf", TWO_LEFT, "ending", "still in play", "cards-left-at-win"),
        ("golf", "badge() { return `${null}`; }", "shown", "null", "odd-text"),
        ("golf", "hasMoves() { return true; }", "dead-end", "nothing can move", "dead-ends"),
    ],
    ids=lambda value: value if re.fullmatch(r"[\w-]+", value) else "",
)
def test_what_a_game_may_mean_is_a_warning_until_it_is_declared(
    tmp_path, game, members, check, said, exception
):
    options = {"klondike": {"draw3": False}, "spider": {"suits": 1}}.get(game)

    def findings(declared):
        meta = f"static meta = {{ ...Base.meta, exceptions: {declared} }};"
        report = api.check(variant(tmp_path, game, meta + members), only=check, options=options)
        assert report.exceptions == declared
        return [each for each in report.checks[0].findings if said in each.message]

    assert {(each.status, each.exception) for each in findings([])} == {("warn", exception)}
    assert findings([exception]) == []


def test_a_failure_that_is_declared_does_not_stop_the_other_checks(tmp_path):
    source = BROKEN["deck-of-51"].path.read_text().replace("../valid/golf.js", "./golf.js")
    meta = "static meta = { ...Golf.meta, exceptions: ['unusual-deck'] };"
    (tmp_path / "short.js").write_text(source.replace("Golf {\n", f"Golf {{ {meta}\n"))
    (tmp_path / "golf.js").write_bytes((CONFORMANCE / "valid/golf.js").read_bytes())
    assert api.check(tmp_path / "short.js", strict=True).ok


def test_a_stock_that_only_fills_gaps_gets_no_warning(tmp_path):
    members = """tap(pile, idx) {
      const isFull = this.columns.every((it) => it.size > 4);
      return pile === this.stock && isFull ? false : super.tap(pile, idx); }"""
    [check] = api.check(variant(tmp_path, "golf", members), only="stock", replay="2").checks
    assert check.findings == []


def test_a_misspelt_exception_fails(tmp_path):
    module = variant(tmp_path, "golf", "static meta = { ...Base.meta, exceptions: ['weak-hint'] };")
    [finding] = api.check(module, only="exports").checks[0].findings
    assert (finding.status, finding.expected) == ("fail", "perhaps weak-hints")


def test_fit_says_so_too(yukon, tmp_path):
    module = variant(tmp_path, "aces-up", "static meta = { ...Base.meta, exceptions: ['small'] };")
    result = yukon("fit", module, "--stage", "348x261")
    assert (result.returncode, "perhaps small-cards" in result.stdout) == (1, True)


def test_the_contract_lists_exactly_the_exceptions_that_findings_name():
    folders = [
        CONFORMANCE / "checking",
        CONFORMANCE / "fitting",
        CONFORMANCE.parent / "yukon_module",
    ]
    files = [path for it in folders for path in it.rglob("*") if path.suffix in (".js", ".py")]
    code = "".join(path.read_text("utf-8") for path in files)
    named = re.findall(
        r"""(?:warning\(|unlessMeant\(|breach\(|exception=)\s*['"]([a-z-]+)['"]""", code
    )
    assert set(named) <= set(known_exceptions())
    assert [name for name in known_exceptions() if not re.search(f"['\"]{name}['\"]", code)] == []
