"""Every option is played, alone and in pairs."""

import json
import shlex
from itertools import combinations

import pytest

import yukon_module as api
from support.reports import CONFORMANCE, GAMES, broken_modules, variant
from yukon_module.checking.game_options import pairs, parse_options, singles
from yukon_module.host.checkout import open_host
from yukon_module.host.own_module import GameOption, load_module

BROKEN = broken_modules("check")
GOLF = CONFORMANCE / "valid/golf.js"


def offered(module, host=None):
    options = load_module(module, host or open_host()).options
    return {option.key: [each.value for each in option.values] for option in options}


def found(module, **scope):
    [check] = api.check(module, only="options", **scope).checks
    return [(each.message, each.actual) for each in check.findings]


def test_the_options_of_the_hosts_games_are_known(either_host):
    games = ["klondike", "spider", "freecell", "pyramid", "tripeaks"]
    assert [offered(either_host.root / f"js/games/{it}.js", either_host) for it in games] == [
        {"draw3": [False, True]},
        {"suits": [1, 2, 4]},
        {"cells": [4, 3, 2, 1]},
        {"passes": [2, -1, 0]},
        {},
    ]


@pytest.mark.parametrize(
    ("given", "values"),
    [("options", [1, 2, 4]), ("{ suits: 2, ...options }", [2, 1, 4]), ("{ suits: 2 }", None)],
)
def test_a_subclass_has_them_too_unless_it_fixes_them(tmp_path, given, values):
    members = f"""static meta = {{ ...Base.meta, id: 'mine' }};
      constructor(seed, options) {{ super(seed, {given}); }}"""
    assert offered(variant(tmp_path, "spider", members)).get("suits") == values


def test_another_game_with_the_same_id_has_none(tmp_path):
    members = "static meta = { ...Base.meta, id: 'klondike' };"
    assert offered(variant(tmp_path, "aces-up", members)) == {}


@pytest.mark.parametrize(
    ("slip", "flags"),
    [
        ("throws-under-an-option", "--option draw3=true --only"),
        ("throws-under-two-options", "--option wrap=true --option rows=4 --only"),
    ],
)
def test_the_repeat_command_carries_the_options(yukon, slip, flags):
    def finding_of(result):
        return json.loads(result.stdout)["checks"][0]["findings"][0]

    finding = finding_of(yukon("check", BROKEN[slip].path, "--only", "runs", "--json"))
    assert flags in finding["repeat"]
    again = finding_of(yukon(*shlex.split(finding["repeat"])[1:], "--json"))
    assert (again["actual"], again["repeat"]) == (finding["actual"], finding["repeat"])


def test_an_option_that_is_given_is_not_varied():
    module = BROKEN["throws-under-an-option"].path
    assert api.check(module, only="runs", options={"draw3": False}).ok


@pytest.mark.parametrize(
    "reading",
    [
        "afterMove() { this.score += this.options.bonus ?? 1; }",
        "constructor(seed, options) { super(seed, { bonus: 1, ...options }); }",
        "constructor(seed, options) { super(seed, options); this.bonus = options.bonus; }",
        "afterMove() { const { bonus = 1 } = this.options; this.score += bonus; "
        "structuredClone(this.options); }",
    ],
)
def test_an_option_that_is_read_but_never_varied_is_named(tmp_path, reading):
    module = variant(tmp_path, "aces-up", reading)
    assert found(module) == [("An option is read, but never varied", "bonus")]
    assert found(module, options={"bonus": 2}) == []


def test_an_option_that_changes_nothing_is_named(tmp_path):
    values = "values: [{ value: 0, label: 'No' }, { value: 1, label: 'Yes' }]"
    meta = (
        f"static meta = {{ ...Base.meta, options: {{ bonus: {{ label: 'Bonus', {values} }} }} }};"
    )
    assert found(variant(tmp_path, "aces-up", meta)) == [
        ("An option is declared, but never read", "bonus")
    ]
    zero_is_missing = "afterMove() { this.score += this.options.bonus || 1; }"
    assert found(variant(tmp_path, "aces-up", meta + zero_is_missing)) == [
        ("Two values of an option played alike in every game", "bonus=0 and bonus=1")
    ]


@pytest.mark.parametrize(
    ("declared", "said"),
    [
        ("[]", "an object"),
        ("{ draw: [1, 3] }", "{label, values"),
        ("{ draw: { label: 'Draw', values: [1, 3] } }", "{value, label}"),
        ("{ draw: { label: 'Draw', values: [{ value: 1, label: 'One' }] } }", "2 to 12"),
    ],
)
def test_a_bad_declaration_is_named_and_is_not_shipped(tmp_path, declared, said):
    module = variant(tmp_path, "aces-up", f"static meta = {{ ...Base.meta, options: {declared} }};")
    [finding] = api.check(module, only="exports").checks[0].findings
    assert said in finding.expected
    with pytest.raises(api.YukonError, match=r"meta\.options"):
        api.build(tmp_path / "site", module=module)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("draw3", "write KEY=VALUE"),
        ("draw3=maybe", "give one of false, true"),
        ("draw=3", "did you mean draw3?"),
    ],
)
def test_a_bad_option_is_refused(yukon, text, said):
    result = yukon("check", GAMES / "klondike.js", "--option", text)
    assert (result.returncode, said in result.stderr) == (2, True), result.stderr


def test_values_are_read_as_people_type_them():
    typed = [" wrap = True", "rows=4", "passes=-1", "mode=easy", "rate=NaN"]
    assert parse_options(typed) == {
        "wrap": True,
        "rows": 4,
        "passes": -1,
        "mode": "easy",
        "rate": "NaN",
    }
    assert api.check(GOLF, only="same-deal", options={"rows": "four", "wrap": "TRUE"}).ok


def test_many_options_meet_in_pairs_in_few_games():
    values = [{"value": n, "label": "x"} for n in range(4)]
    options = [GameOption(key=key, label=key, values=values) for key in "abcdef"]
    sets = pairs(options, {})
    assert len(sets) < 40  # There are 135 pairs.
    for first, second in combinations(singles(options, {}), 2):
        both = first | second
        assert len(both) == 1 or any(both.items() <= each.items() for each in sets)
