import json

import pytest

from support.reports import CONFORMANCE, broken_modules, not_passed, statuses
from support.sweeps import sweep
from yukon_module.generating.rules_file import preset_names

BROKEN = broken_modules("fit")


@pytest.mark.parametrize("stages", sweep([15, 1], quick=[1]))
def test_yukon_fits_and_its_spread_is_measured(yukon, stages):
    result = yukon("fit", "--json", *(["--stage", "348x261"] if stages == 1 else []))
    assert (result.returncode, not_passed(result)) == (0, {})
    [readable] = [c for c in json.loads(result.stdout)["checks"] if c["name"] == "readable"]
    assert len(readable["measurements"]) == stages * 2
    smallest = readable["measurements"][0]
    assert smallest["stage"] == "348x261"
    assert smallest["opening_px"] > smallest["px_at_21"] > smallest["px_at_46"] > 0
    assert smallest["opening_px"] > smallest["opening_unspread_px"]
    assert 11 < smallest["corner_cut_from"] <= 21


@pytest.mark.parametrize("preset", sweep(preset_names()[1:], quick=[]))
def test_every_preset_fits(yukon, preset):
    assert not_passed(yukon("fit", "--rules", preset, "--stage", "348x261", "--json")) == {}


@pytest.mark.parametrize(
    ("columns", "stage"),
    [
        (10, "320x418"),
        pytest.param(4, "320x470", marks=pytest.mark.full),
        pytest.param(10, "512x233", marks=pytest.mark.full),
    ],
)
def test_the_subclass_fits_with_few_columns_and_many(yukon, tmp_path, columns, stage):
    face_up = [52 // columns - 2] * (columns - 1)
    face_up.append(52 - 2 * columns - sum(face_up))
    (tmp_path / "rules.toml").write_text(
        f"[deal]\nface_down = {[2] * columns}\nface_up = {face_up}"
    )
    yukon("generate", "-o", tmp_path, "--rules", tmp_path / "rules.toml")
    result = yukon("fit", tmp_path / "yukon" / "collection.js", "--stage", stage, "--json")
    assert (result.returncode, statuses(result)["column-view"]) == (0, "pass"), not_passed(result)


def test_the_built_page_fits_the_smallest_frame(yukon, tmp_path):
    yukon("build", "-o", tmp_path)
    assert not_passed(yukon("fit", "--site", tmp_path, "--stage", "348x261", "--json")) == {}


def test_other_games_pass_with_at_most_warnings(yukon, host):
    for module in (CONFORMANCE / "valid" / "yukon.js", host.root / "js" / "games" / "pyramid.js"):
        result = yukon("fit", module, "--stage", "348x261", "--json")
        assert set(not_passed(result).values()) <= {"warn"}
        assert "column-view" not in statuses(result)


@pytest.mark.parametrize("slip", sweep(BROKEN, quick=["columns-overlap", "panel-takes-touches"]))
def test_a_broken_module_is_caught_and_outlined(yukon, tmp_path, slip):
    module, name = BROKEN[slip]
    result = yukon(
        "fit", module, "--stage", "512x233", "--json", "--html", tmp_path / "report.html"
    )
    assert (result.returncode, statuses(result)[name]) == (1, "fail")
    assert "<rect" in (tmp_path / "report.html").read_text("utf-8")


def test_a_damaged_column_view_and_a_scrolling_page_are_caught(yukon, tmp_path):
    yukon("build", "-o", tmp_path)
    with (tmp_path / "css" / "page.css").open("a") as sheet:
        sheet.write("[data-card] { max-height: 20px } body::after { content: '.'; display: block }")
        sheet.write(".card { translate: none !important }")
    result = yukon("fit", "--site", tmp_path, "--stage", "348x261", "--json")
    assert not_passed(result) == dict.fromkeys(["scrolling", "readable", "column-view"], "fail")


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("export class {", "SyntaxError"),
        pytest.param("for (;;);", "no answer", marks=pytest.mark.full),
    ],
)
def test_a_module_that_cannot_run_passes_nothing(yukon, tmp_path, source, said):
    (tmp_path / "bad.js").write_text(source)
    result = yukon("fit", tmp_path / "bad.js", "--json")
    assert (result.returncode, said in result.stdout) == (1, True)
    assert set(statuses(result).values()) == {"fail", "could-not-run"}


@pytest.mark.parametrize("arguments", [["--stage", "wide"], ["--site", "."], ["gone.js"]])
def test_bad_input_exits_2(yukon, tmp_path, arguments):
    assert yukon("fit", *arguments, cwd=tmp_path).returncode == 2


@pytest.mark.parametrize("preset", sweep(preset_names(), quick=[]))
def test_every_plain_module_fits(yukon, tmp_path, preset):
    yukon("generate", "-o", tmp_path, "--plain", "--rules", preset)
    assert yukon("fit", tmp_path / f"{preset}.js", "--stage", "348x261").returncode == 0
