import json
import shlex
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from support.reports import CONFORMANCE, broken_modules, not_passed, statuses, variant
from yukon_module import build, generate
from yukon_module.checking.fitting import fit, geometry
from yukon_module.checking.fitting.browsers import open_window
from yukon_module.checking.fitting.playwright_window import TouchWindow
from yukon_module.checking.fitting.stages import Stage
from yukon_module.checking.fitting.targets import ModuleTarget, SiteTarget
from yukon_module.checking.subject import open_subject
from yukon_module.checking.writers.html_page import html_page
from yukon_module.generating.rules_file import preset_names

BROKEN = broken_modules("fit")
SMALLEST = Stage(348, 261)


@pytest.fixture
def fit_briefly(browser, host, monkeypatch):
    """Fits a module or a site in the shared browser, with only the shortest long column."""
    monkeypatch.setattr(geometry, "LONG_COLUMNS", geometry.LONG_COLUMNS[:1])

    def run(path, stage=SMALLEST, **options):
        with closing(TouchWindow(browser)) as window:
            if path.is_dir():
                return fit.Fitting(window, SiteTarget(path), [stage]).report()
            with open_subject(path, None, host) as subject:
                return fit.Fitting(window, ModuleTarget(subject), [stage], **options).report()

    return run


def problems(report):
    return {check.name: check.status for check in report.checks if check.status != "pass"}


@pytest.mark.parametrize("stages", [15, 1])
def test_yukon_fits_and_its_spread_is_measured(yukon, tmp_path, stages):
    page = tmp_path / "report.html"
    result = yukon(
        "fit", "--json", "--html", page, *(["--stage", "348x261"] if stages == 1 else [])
    )
    assert (result.returncode, not_passed(result)) == (0, {})
    assert page.read_text("utf-8").count("data:image/jpeg") == stages
    [readable] = [c for c in json.loads(result.stdout)["checks"] if c["name"] == "readable"]
    assert len(readable["measurements"]) == stages * 2
    smallest = readable["measurements"][0]
    assert smallest["stage"] == "348x261"
    assert smallest["opening_px"] > smallest["px_at_21"] > smallest["px_at_46"] > 0
    assert smallest["opening_px"] > smallest["opening_unspread_px"]
    assert 11 < smallest["corner_cut_from"] <= 21


@pytest.mark.parametrize("preset", preset_names()[1:])
def test_every_preset_fits(yukon, preset):
    assert not_passed(yukon("fit", "--rules", preset, "--stage", "348x261", "--json")) == {}


def subclass_with(columns, folder):
    face_up = [52 // columns - 2] * (columns - 1)
    face_up.append(52 - 2 * columns - sum(face_up))
    (folder / "rules.toml").write_text(f"[deal]\nface_down = {[2] * columns}\nface_up = {face_up}")
    generate(folder, rules=folder / "rules.toml")
    return folder / "yukon" / "collection.js"


def test_the_subclass_fits(fit_briefly, tmp_path):
    report = fit_briefly(subclass_with(10, tmp_path), Stage(320, 418))
    assert (report.ok, report.checks[-1].name, report.checks[-1].status) == (
        True,
        "column-view",
        "pass",
    )


@pytest.mark.parametrize(("columns", "stage"), [(10, "320x418"), (4, "320x470"), (10, "512x233")])
def test_the_subclass_fits_with_few_columns_and_many(yukon, tmp_path, columns, stage):
    result = yukon("fit", subclass_with(columns, tmp_path), "--stage", stage, "--json")
    assert (result.returncode, statuses(result)["column-view"]) == (0, "pass"), not_passed(result)


def test_the_built_page_fits(fit_briefly, host, tmp_path):
    build(tmp_path, host=host.root)
    assert problems(fit_briefly(tmp_path)) == {}


def test_the_built_page_fits_with_every_long_column(yukon, tmp_path):
    yukon("build", "-o", tmp_path)
    assert not_passed(yukon("fit", "--site", tmp_path, "--stage", "348x261", "--json")) == {}


@pytest.mark.parametrize("game", ["pyramid", "yukon"])
def test_other_games_pass_with_at_most_warnings(fit_briefly, host, game):
    folder = CONFORMANCE / "valid" if game == "yukon" else host.root / "js" / "games"
    report = fit_briefly(folder / f"{game}.js")
    assert report.ok, problems(report)
    assert "column-view" not in [check.name for check in report.checks]


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_module_is_caught_for_its_own_fault_and_outlined(fit_briefly, monkeypatch, name):
    broken = BROKEN[name]
    if broken.check not in ("touch", "gestures"):
        monkeypatch.setattr(fit, "TOUCHED_STAGES", 0)
    report = fit_briefly(broken.path, Stage(512, 233), photographs=True)
    broken.assert_caught_in(report)
    assert b"<rect" in html_page(report)


def test_a_damaged_column_view_and_a_scrolling_page_are_caught(fit_briefly, host, tmp_path):
    build(tmp_path, host=host.root)
    with next(tmp_path.glob("*/css/page.css")).open("a") as sheet:
        sheet.write("[data-card] { max-height: 20px } body::after { content: '.'; display: block }")
        sheet.write(".card { translate: none !important }")
    failed = [check for check in fit_briefly(tmp_path).checks if check.status != "pass"]
    assert {check.name: check.findings[0].message for check in failed} == {
        "scrolling": "The page is larger than its window",
        "readable": "A column is not spread into its room",
        "column-view": "A card is unusable in the view",
    }


def test_every_check_has_something_broken_that_it_catches():
    by_other_tests = {"opens", "scrolling", "readable", "column-view"}
    assert {broken.check for broken in BROKEN.values()} == fit.SUMMARIES.keys() - by_other_tests


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("export class {", "SyntaxError"),
        ("for (;;);", "no answer"),
    ],
)
def test_a_module_that_cannot_run_passes_nothing(yukon, tmp_path, source, said):
    (tmp_path / "bad.js").write_text(source)
    result = yukon("fit", tmp_path / "bad.js", "--json")
    assert (result.returncode, said in result.stdout) == (1, True)
    assert set(statuses(result).values()) == {"fail", "could-not-run"}


@pytest.mark.parametrize(
    "arguments", [["--stage", "wide"], ["--site", "."], ["gone.js"], ["--browser", "edge"]]
)
def test_bad_input_exits_2(yukon, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    assert yukon("fit", *arguments).returncode == 2


@pytest.mark.parametrize("preset", preset_names())
def test_every_plain_module_fits(yukon, tmp_path, preset):
    yukon("generate", "-o", tmp_path, "--plain", "--rules", preset)
    assert yukon("fit", tmp_path / f"{preset}.js", "--stage", "348x261").returncode == 0


def test_columns_are_those_that_the_game_can_reach(yukon, host, tmp_path):
    games, page = host.root / "js" / "games", tmp_path / "fit.html"
    modules = games / "klondike.js", CONFORMANCE / "valid" / "yukon.js"
    stages = ["--stage", "348x261", "--stage", "512x233"]
    result = yukon("fit", *modules, *stages, "--json", "--html", page)
    reports = json.loads(result.stdout)["reports"]
    klondike, plain = ({c["name"]: c for c in each["checks"]}["readable"] for each in reports)
    assert klondike["measurements"][0]["longest_column"] == 19
    assert plain["measurements"][0]["longest_column"] > 21
    assert "None" not in klondike["summary"]
    [squeezed] = [each for each in plain["findings"] if "too squeezed" in each["message"]]
    assert squeezed["where"].endswith("also on 512x233")
    text = page.read_text("utf-8")
    assert text.index("data:image") < text.index("<h2>Checks")


def test_each_option_is_measured_and_a_finding_repeats_with_it(yukon, tmp_path):
    members = """layout() {
      const layout = super.layout();
      if (this.options.rows === 4) layout.piles.home = layout.piles.stock;
      return layout;
    }"""
    module = variant(tmp_path, "golf", members)
    result = yukon("fit", module, "--stage", "348x261", "--json")
    checks = {check["name"]: check for check in json.loads(result.stdout)["checks"]}
    sets = [row["options"] for row in checks["size"]["measurements"]]
    assert sets == ["", "wrap=true", "rows=4", "wrap=true and rows=4"]
    [finding] = checks["overlap"]["findings"]
    assert finding["repeat"].endswith("--option rows=4 --stage 348x261")
    assert yukon(*shlex.split(finding["repeat"])[1:]).returncode == 1
    assert yukon("fit", module, "--stage", "348x261", "--option", "rows=5").returncode == 0


@pytest.mark.parametrize("game", ["aces-up", "accordion", "golf"])
def test_games_of_other_shapes_fit_strictly(yukon, game):
    stages = ["--stage", "348x261", "--stage", "390x746", "--stage", "788x346"]
    result = yukon("fit", CONFORMANCE / "valid" / f"{game}.js", *stages, "--strict")
    assert result.returncode == 0, result.stdout


def test_sizes_are_given_for_each_stage_and_an_exception_silences_the_warning(yukon, tmp_path):
    members = """static meta = { ...Base.meta, exceptions: ['small-cards'] };
      layout() { return { ...super.layout(), w: 14, h: 7 }; }"""
    stages = ["--stage", "348x261", "--stage", "390x746"]
    result = yukon("fit", variant(tmp_path, "golf", members), *stages, "--strict")
    assert result.returncode == 0, result.stdout
    assert "348x261: cards 22×31 px, smallest touch target 22×31 px" in result.stdout
    assert "390x746: cards 25×35 px" in result.stdout


def test_a_browser_that_the_machine_ends_is_not_the_modules_fault(host):
    def fit_until_killed():
        with open_window("chromium") as window, open_subject(None, None, host) as subject:
            kill = lambda *_: psutil.Process(window.process_id).kill()  # noqa: E731
            return fit.Fitting(window, ModuleTarget(subject), [SMALLEST], on_progress=kill).report()

    # Playwright allows one instance a thread.
    with ThreadPoolExecutor(1) as thread:
        report = thread.submit(fit_until_killed).result()
    assert {check.status for check in report.checks} == {"could-not-run"}


def test_a_built_page_is_measured_under_options_that_change_the_deck(yukon, host, tmp_path):
    build(tmp_path, module=host.root / "js/games/spider.js", host=host.root)
    result = yukon("fit", "--site", tmp_path, "--stage", "390x844", "--option", "suits=4", "--json")
    assert (result.returncode, statuses(result)["opens"]) == (0, "pass"), result.stdout
