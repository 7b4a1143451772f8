"""What may never change, as the second release gave it. Never regenerate frozen-v2.json."""

import json

import pytest

from support.known import DATA
from support.modules import run_with_module
from yukon_module.game.deal import deal
from yukon_module.game.notation import format_position
from yukon_module.generating.rules_file import parse_rules

FROZEN = json.loads((DATA / "frozen-v2.json").read_text("utf-8"))
GAINED_SINCE = {'base = "russian-spider"': {"2027-01-15": 1341358954}}
"""The dates that had no deal then."""
TOOLS = """
    const { finish } = await runtime('advice/dealing.js');
    const { solver } = Yukon.parts;
"""


@pytest.mark.parametrize("text", FROZEN)
def test_deal_numbers_daily_deals_and_saved_lines_mean_what_they_did(host, text):
    rules, frozen = parse_rules(text, ""), FROZEN[text]
    deals = {number: format_position(deal(rules, int(number))) for number in frozen["deals"]}
    script = """
        const { dailyDeal } = await runtime('advice/daily.js');
        const days = given.dates.map((day) => [day, finish(dailyDeal(solver, day))?.seed ?? null]);
        const [seed, line] = given.line;
        const { kind } = new Yukon(seed, { kind: 'winnable', line }).boot().session;
        return [Object.fromEntries(days), kind];
    """
    expected_days = frozen["days"] | GAINED_SINCE.get(text, {})
    given = {"dates": list(expected_days), "line": frozen["line"]}
    days, kind = run_with_module(host, TOOLS + script, rules=rules, **given)
    assert (deals, days, kind) == (frozen["deals"], expected_days, "winnable")


def test_yukons_grades_are_what_they_were(host):
    script = """
        const { gradeOf } = await runtime('advice/grades.js');
        const coach = await loadCoach();
        return Array.from({ length: 300 }, (_, i) => finish(gradeOf(coach, i + 1))[0]).join('');
    """
    assert run_with_module(host, TOOLS + script) == FROZEN['base = "yukon"']["grades"]
