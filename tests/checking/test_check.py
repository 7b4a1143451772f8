import json
import re
import shlex

import pytest

from support.hosts import copy_host
from support.known import ROOT
from support.reports import CONFORMANCE, broken_modules, not_passed, statuses
from support.sweeps import sweep
from yukon_module.checking.catalogue import ANY_GAME, SUMMARIES, YUKON_FAMILY
from yukon_module.checking.check import check_module
from yukon_module.checking.fitting.fit import SUMMARIES as FIT_SUMMARIES
from yukon_module.checking.report import Status
from yukon_module.checking.scope import Scope
from yukon_module.checking.subject import open_subject
from yukon_module.files import write_files
from yukon_module.game.rules import Rules
from yukon_module.generating.module import module_files
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.generating.rules_template import format_rules
from yukon_module.host.checkout import Host

BROKEN = broken_modules("check")
VALID = CONFORMANCE / "valid" / "yukon.js"
GAMES = ["klondike", "spider", "freecell", "pyramid", "tripeaks"]


def run_checks(host, module=None, rules=None, **scope):
    """Without the checks of the host itself, which need a browser of their own."""
    with open_subject(module, rules, Host(host.root, is_stand_in=True)) as subject:
        return {check.name: check for check in check_module(Scope(subject, **scope)).checks}


def having(checks, *wanted):
    return {name: check.findings for name, check in checks.items() if check.status in wanted}


@pytest.mark.parametrize("preset", sweep(preset_names(), quick=["yukon", "alaska"]))
def test_every_preset_passes(host, preset):
    checks = run_checks(host, rules=preset)
    assert list(having(checks, Status.PASS)) == [*ANY_GAME, *YUKON_FAMILY], having(
        checks, Status.FAIL, Status.WARN
    )


def test_take_back_and_ten_columns_pass_on_the_later_host(host_1_0_6, tmp_path):
    (tmp_path / "wide.toml").write_text(
        'id = "wide"\n[deal]\nface_down = [0,1,1,1,1,1,1,1,1,4]\nface_up = [4,4,4,4,4,4,4,4,4,4]\n'
        "[foundation]\ntake_back = true"
    )
    checks = run_checks(host_1_0_6, rules=str(tmp_path / "wide.toml"))
    assert having(checks, Status.FAIL, Status.COULD_NOT_RUN) == {}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "either_host", sweep(["host", "host_1_0_6"], quick=["host"]), indirect=True
)
def test_the_hosts_own_games_pass(either_host, game):
    checks = run_checks(either_host, either_host.root / "js" / "games" / f"{game}.js")
    assert list(having(checks, Status.PASS, Status.WARN)) == list(ANY_GAME)


def test_another_yukon_and_our_subclass_pass(yukon, host, tmp_path):
    yukon("generate", "-o", tmp_path)
    for module in (VALID, tmp_path / "yukon" / "collection.js"):
        checks = run_checks(host, module)
        assert list(having(checks, Status.PASS, Status.WARN)) == [*ANY_GAME, *YUKON_FAMILY]


def test_another_yukon_has_no_false_dead_end_on_the_later_host(host_1_0_6):
    assert run_checks(host_1_0_6, VALID, only="progress")["progress"].status is Status.WARN


@pytest.mark.parametrize(("module", "name"), BROKEN.values(), ids=BROKEN)
def test_a_broken_module_is_caught_by_its_check(host, module, name):
    only = None if name == "runs" else name
    assert run_checks(host, module, only=only)[name].status is Status.FAIL


@pytest.mark.parametrize(
    "slip", sweep(["deals-from-the-front", "no-points-for-turning"], ["deals-from-the-front"])
)
def test_numbering_and_scoring_fail_alone(host, slip):
    module, name = BROKEN[slip]
    assert list(having(run_checks(host, module), Status.FAIL, Status.COULD_NOT_RUN)) == [name]


@pytest.mark.parametrize(
    "slip",
    sweep(
        ["score-kept-after-undo", "queen-on-empty", "late-refusal"],
        ["score-kept-after-undo", "queen-on-empty"],
    ),
)
def test_a_failure_is_shrunk_and_its_command_repeats_it(yukon, slip):
    module, name = BROKEN[slip]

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


def test_seed_and_depth_go_further_and_the_report_files_are_written(yukon, tmp_path):
    def coverage(*options):
        result = yukon("check", VALID, "--only", "runs", "--json", *options)
        summary = json.loads(result.stdout)["checks"][0]["summary"]
        return [int(figure.replace(",", "")) for figure in re.findall(r"\d[\d,]*", summary)]

    usual = coverage("--junit", tmp_path / "report.xml", "--html", tmp_path / "report.html")
    assert coverage("--seed", 2) != usual
    assert coverage("--depth", 2)[0] >= 2 * usual[0]  # Random play may add a won line.
    assert 'name="runs"' in (tmp_path / "report.xml").read_text("utf-8")
    assert "runs" in (tmp_path / "report.html").read_text("utf-8")


def test_a_module_fails_under_other_rules(yukon, host, tmp_path):
    yukon("generate", "-o", tmp_path, "--rules", "russian")
    for rules, failing in (
        ("alaska", "play"),
        ("odessa", "deal-shape"),
        ("geoffrey", "deal-shape"),
    ):
        checks = run_checks(host, tmp_path / "russian.js", rules, only=failing)
        assert checks[failing].status is Status.FAIL


@pytest.mark.parametrize(
    ("source", "name", "said"),
    [
        ("\nexport class {", "loads", "line 2"),
        ("throw new Error('<b>oops')", "loads", "<b>oops"),
        ("import './gone.js'", "loads", "gone.js"),
        ("process.exit(0)", "loads", "ended the process"),
        pytest.param("for (;;);", "loads", "no answer", marks=pytest.mark.full),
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


def test_a_host_is_compared_with_the_pin_and_the_recordings(yukon, host, tmp_path):
    copy = copy_host(host, tmp_path)
    result = yukon("check", "--host", copy.root, "--json")
    assert (result.returncode, not_passed(result)) == (0, {"pin": "warn"})
    with (copy.root / "js" / "rng.js").open("a") as rng:
        rng.write("\nshuffle = (array) => array;\n")
    result = yukon("check", "--host", copy.root, "--only", "recordings", "--json")
    assert (result.returncode, statuses(result)) == (1, {"recordings": "fail"})


def test_every_check_has_a_clause_and_a_module_that_it_catches():
    clauses = re.findall(r"(?m)^### (\S+)$", (ROOT / "docs" / "contract.md").read_text("utf-8"))
    assert clauses == [*SUMMARIES, *FIT_SUMMARIES]
    assert {name for _, name in BROKEN.values()} == {*ANY_GAME, *YUKON_FAMILY} - {"loads"}
    assert len(BROKEN) >= 25


@pytest.mark.parametrize("preset", sweep([*preset_names(), "take-back"], quick=["yukon"]))
def test_every_plain_module_passes(host, tmp_path, preset):
    rules = Rules(take_back=True) if preset == "take-back" else load_rules(preset)
    (tmp_path / "rules.toml").write_text(format_rules(rules))
    write_files(tmp_path, module_files(rules, plain=True))
    checks = run_checks(host, tmp_path / f"{rules.id}.js", str(tmp_path / "rules.toml"))
    assert having(checks, Status.FAIL, Status.WARN, Status.COULD_NOT_RUN) == {}
