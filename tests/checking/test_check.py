import json
import re
import shlex

import pytest

from support.hosts import copy_host
from support.known import ROOT
from support.reports import CONFORMANCE, broken_modules, not_passed, statuses
from yukon_module import YukonError, generate
from yukon_module.checking.catalogue import ANY_GAME, SUMMARIES, YUKON_FAMILY
from yukon_module.checking.check import check_module
from yukon_module.checking.fitting.fit import SUMMARIES as FIT_SUMMARIES
from yukon_module.checking.report import Status
from yukon_module.checking.scope import Scope
from yukon_module.checking.scripts import parse_script
from yukon_module.checking.subject import open_subject
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.host.checkout import Host

BROKEN = broken_modules("check")
VALID = CONFORMANCE / "valid" / "yukon.js"
GAMES = ["klondike", "spider", "freecell", "pyramid", "tripeaks"]


def report_of(host, module=None, rules=None, **scope):
    """Without the checks of the host itself, which need a browser of their own."""
    with open_subject(module, rules, Host(host.root, is_stand_in=True)) as subject:
        return check_module(Scope(subject, **scope))


def run_checks(*subject, **scope):
    return {check.name: check for check in report_of(*subject, **scope).checks}


def having(checks, *wanted):
    return {name: check.findings for name, check in checks.items() if check.status in wanted}


@pytest.mark.parametrize("preset", preset_names())
def test_every_preset_passes(host, preset):
    checks = run_checks(host, None, preset)
    assert list(having(checks, Status.PASS)) == [*ANY_GAME, *YUKON_FAMILY], having(
        checks, Status.FAIL, Status.WARN
    )


def test_take_back_and_ten_columns_pass_on_the_later_host(host_1_0_6, tmp_path):
    (tmp_path / "wide.toml").write_text(
        'id = "wide"\n[deal]\nface_down = [0,1,1,1,1,1,1,1,1,4]\nface_up = [4,4,4,4,4,4,4,4,4,4]\n'
        "[foundation]\ntake_back = true"
    )
    checks = run_checks(host_1_0_6, None, tmp_path / "wide.toml")
    assert having(checks, Status.FAIL, Status.COULD_NOT_RUN) == {}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("either_host", ["host", "host_1_0_6"], indirect=True)
def test_the_hosts_own_games_are_won_and_pass(either_host, game):
    checks = run_checks(either_host, either_host.root / "js" / "games" / f"{game}.js")
    assert list(having(checks, Status.PASS, Status.WARN)) == list(ANY_GAME)
    # The search wins under the usual options, but not under the hardest.
    assert all(re.match(r"with \w+=", each.where) for each in checks["ending"].findings)
    assert checks["options"].status is Status.PASS


def test_another_yukon_and_our_subclass_pass(host, tmp_path):
    generate(tmp_path)
    for module in (VALID, tmp_path / "yukon" / "collection.js"):
        checks = run_checks(host, module)
        assert list(having(checks, Status.PASS, Status.WARN)) == [*ANY_GAME, *YUKON_FAMILY]


def test_our_subclass_is_checked_where_it_lies(host, tmp_path):
    generate(tmp_path)
    assert report_of(host, tmp_path / "yukon" / "collection.js", only="rule-cases").ok


def test_another_yukon_has_no_false_dead_end_on_the_later_host(host_1_0_6):
    assert run_checks(host_1_0_6, VALID, only="progress")["progress"].status is Status.WARN


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_module_is_caught_for_its_own_fault(host, name):
    broken = BROKEN[name]
    broken.assert_caught_in(report_of(host, broken.path, only=broken.check))


def test_any_other_failure_of_the_check_does_not_count_as_catching_it(host, tmp_path):
    (tmp_path / "throws.js").write_text(
        VALID.read_text().replace("autoCollectStep() {", "autoCollectStep() { oops();")
    )
    report = report_of(host, tmp_path / "throws.js", only="collect", replay=parse_script("1"))
    with pytest.raises(AssertionError, match="oops is not defined"):
        BROKEN["collect-never-ends"].assert_caught_in(report)


@pytest.mark.parametrize("slip", ["deals-from-the-front", "no-points-for-turning"])
def test_numbering_and_scoring_fail_alone(host, slip):
    """So the valid Yukon, which these are made from, passes every other check."""
    module, name, _ = BROKEN[slip]
    assert list(having(run_checks(host, module), Status.FAIL, Status.COULD_NOT_RUN)) == [name]


@pytest.mark.parametrize("slip", ["score-kept-after-undo", "queen-on-empty", "late-refusal"])
def test_a_failure_is_shrunk_and_its_command_repeats_it(yukon, slip):
    module, name, _ = BROKEN[slip]

    def finding_of(result):
        assert result.returncode == 1
        return json.loads(result.stdout)["checks"][0]["findings"][0]

    finding = finding_of(yukon("check", module, "--only", name, "--json"))
    command = shlex.split(finding["repeat"])
    assert finding_of(yukon(*command[1:], "--json")) == finding
    assert finding["expected"] != finding["actual"]
    if slip == "late-refusal":
        assert re.search(r"end with \S+ from .*\|", finding["where"])
    else:
        assert len(command[-1].split()) <= 4


@pytest.mark.parametrize(
    ("check", "steps"),
    [
        ("undo", "AC>F"),
        ("undo", "reload ac>f"),
        ("undo", "C1_0>home2"),
        ("undo", "tap:C1_0"),
        ("scoring", "AC>F3 undo"),
        ("scoring", "C1_0>home2 undo"),
    ],
)
def test_each_check_replays_the_notation_and_the_games_own_ids(host, check, steps):
    module, script = BROKEN["score-kept-after-undo"].path, parse_script(f"1819850096 {steps}")
    [finding] = run_checks(host, module, only=check, replay=script)[check].findings
    assert re.fullmatch(r"deal 1819850096, after (AC>F3?|tap:AC)( undo)?", finding.where)


@pytest.mark.parametrize(
    ("check", "step", "said"), [("undo", "7H>99", "no step of"), ("play", "collect", "cannot play")]
)
def test_a_step_that_cannot_be_meant_is_refused(host, check, step, said):
    with pytest.raises(YukonError, match=said):
        report_of(host, VALID, only=check, replay=parse_script(f"1 {step}"))


def test_depth_plays_more_games_and_the_report_files_are_written(yukon, host, tmp_path):
    def coverage(*options):
        result = yukon(
            "check", host.root / "js/games/tripeaks.js", "--only", "runs", "--json", *options
        )
        summary = json.loads(result.stdout)["checks"][0]["summary"]
        return [int(figure.replace(",", "")) for figure in re.findall(r"\d[\d,]*", summary)]

    usual = coverage("--junit", tmp_path / "report.xml", "--html", tmp_path / "report.html")
    assert coverage("--depth", 2)[0] - 1 == 2 * (usual[0] - 1)  # One game only deals.
    assert 'name="runs"' in (tmp_path / "report.xml").read_text("utf-8")
    assert "runs" in (tmp_path / "report.html").read_text("utf-8")


def test_another_seed_plays_other_deals(host):
    module, name, _ = BROKEN["flip-outside-commit"]
    assert report_of(host, module, only=name) != report_of(host, module, only=name, seed=2)


@pytest.mark.parametrize(
    ("rules", "failing"),
    [("alaska", "rule-cases"), ("odessa", "deal-shape"), ("geoffrey", "deal-shape")],
)
def test_a_module_fails_under_other_rules(host, tmp_path, rules, failing):
    generate(tmp_path, rules="russian", plain=True)
    checks = run_checks(host, tmp_path / "russian.js", rules, only=failing)
    assert checks[failing].status is Status.FAIL


@pytest.mark.parametrize(
    ("source", "name", "said"),
    [
        ("\nexport class {", "loads", "line 2"),
        ("throw new Error('<b>oops')", "loads", "<b>oops"),
        ("import './gone.js'", "loads", "gone.js"),
        ("process.exit(0)", "loads", "ended the process"),
        ("for (;;);", "loads", "no answer"),
        ("export default 1", "exports", "none extends Game"),
    ],
)
def test_a_module_that_cannot_run_fails_and_nothing_else_passes(
    yukon, tmp_path, source, name, said
):
    (tmp_path / "bad.js").write_text(source)
    result = yukon("check", tmp_path / "bad.js", "--json")
    found = statuses(result)
    assert (result.returncode, found[name], said in result.stdout) == (1, "fail", True)
    assert {found[later] for later in list(ANY_GAME)[2:]} == {"could-not-run"}


def test_a_copy_of_the_host_passes_with_a_warning_about_the_pin(yukon, host, tmp_path):
    result = yukon("check", "--host", copy_host(host, tmp_path).root, "--json")
    assert (result.returncode, not_passed(result)) == (0, {"pin": "warn"})


def test_a_broken_host_is_compared_with_the_pin_and_the_recordings(yukon, host, tmp_path):
    root = copy_host(host, tmp_path).root
    with (root / "js" / "rng.js").open("a") as rng:
        rng.write("\nshuffle = (array) => array;\n")
    (root / "js" / "render.js").write_text("")
    result = yukon("check", "--host", root, "--only", "pin", "--json")
    assert (result.returncode, statuses(result)) == (0, {"pin": "warn"})
    result = yukon("check", "--host", root, "--only", "recordings", "--json")
    assert (result.returncode, statuses(result)) == (1, {"recordings": "fail"})
    assert "random.jsonl" in result.stdout
    assert "geometry.jsonl" in result.stdout


def test_every_check_has_a_clause_and_a_module_that_it_catches():
    clauses = re.findall(r"(?m)^### (\S+)$", (ROOT / "docs" / "contract.md").read_text("utf-8"))
    assert clauses == [*SUMMARIES, *FIT_SUMMARIES]
    assert {broken.check for broken in BROKEN.values()} == {*ANY_GAME, *YUKON_FAMILY} - {"loads"}
    assert len(BROKEN) >= 25


@pytest.mark.parametrize("plain", [False, True])
def test_a_game_with_a_reserve_sequences_and_a_price_for_each_move_passes(host, tmp_path, plain):
    rules = Rules(face_down=(0, 1, 2, 3, 4, 5, 2), reserve=4, move="sequence", move_points=-1)
    generate(tmp_path, rules=rules, plain=plain)
    checks = run_checks(host, tmp_path / "yukon.js", rules)
    assert having(checks, Status.FAIL, Status.COULD_NOT_RUN) == {}


@pytest.mark.parametrize("preset", [*preset_names(), "take-back"])
def test_every_plain_module_passes(host, tmp_path, preset):
    rules = Rules(take_back=True) if preset == "take-back" else load_rules(preset)
    generate(tmp_path, rules=rules, plain=True)
    checks = run_checks(host, tmp_path / f"{rules.id}.js", rules)
    assert having(checks, Status.FAIL, Status.WARN, Status.COULD_NOT_RUN) == {}
