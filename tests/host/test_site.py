"""A site's file, and what it changes in a build."""

import re
import shutil

import pytest

from support.known import ROOT
from support.sites import inner_files
from yukon_module.files import read_folder


@pytest.fixture
def portal(tmp_path):
    return shutil.copytree(
        ROOT / "examples" / "portal", tmp_path / "portal", ignore=shutil.ignore_patterns("games")
    )


def build(yukon, portal, *options):
    return yukon("build", "--config", portal / "site.toml", "-o", portal / "games", *options)


def build_id(portal):
    return re.search(
        r'name="build" content="(\w+)', (portal / "games/index.html").read_text("utf-8")
    )[1]


def test_the_printed_file_builds_the_plain_page_and_its_comments_are_valid_keys(yukon, portal):
    printed = yukon("config").stdout
    (portal / "site.toml").write_text(printed)
    build(yukon, portal)
    assert yukon("build", "-o", portal / "games", "--check").returncode == 0
    (portal / "head.html").write_text("<script></script>")
    (portal / "site.toml").write_text(re.sub(r"(?m)^# (?=\w+ = |\[text\.)", "", printed))
    assert build(yukon, portal).returncode == 0


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("site.toml", "ferry", "bus"),
        ("site.toml", "four_colours", "big_font"),
        ("site.toml", "in port", "home"),
        ("site.toml", "[settings]", "service_worker = false\n[settings]"),
        ("site.toml", "[settings]", 'share_url = "https://example.org/{deal}"\n[settings]'),
        ("brand.css", "#1d3a5f", "#222"),
        ("logo.svg", "12", "8"),
        ("harbour.toml", "true", "false"),
    ],
)
def test_every_change_is_drift_and_a_new_build(yukon, portal, name, old, new):
    build(yukon, portal)
    before, first = read_folder(portal / "games"), build_id(portal)
    assert build(yukon, portal, "--check").returncode == 0
    (portal / name).write_text((portal / name).read_text().replace(old, new))
    assert (build(yukon, portal, "--check").returncode, read_folder(portal / "games")) == (
        1,
        before,
    )
    assert build(yukon, portal).returncode == 0
    assert build_id(portal) != first


def test_a_file_as_people_type_it_builds_the_same(yukon, portal):
    build(yukon, portal)
    text = (portal / "site.toml").read_text().replace("four_colours = true", "Four-Colors = True")
    text = (
        text.replace('"russian"', '"Russian"').replace('"de"', '"DE"').replace("youWon", "you_won")
    )
    (portal / "site.toml").write_text(text.replace("\n", "\r\n"), "utf-16")
    assert build(yukon, portal, "--check").returncode == 0


def test_what_a_stylesheet_names_is_copied(yukon, portal):
    (portal / "parts").mkdir()
    (portal / "parts/more.css").write_text("a { background: url( '../logo.svg#x' ) }")
    sheet = '@import "parts/more.css"; /* url(gone.png) */ b { mask: url(data:,x) url(/own.png) }'
    (portal / "brand.css").write_text(sheet)
    (portal / "site.toml").write_text('css = "brand.css"')
    assert build(yukon, portal).returncode == 0
    built = inner_files(read_folder(portal / "games"))
    [more] = re.findall(r'"(brand-\w+.css)"', built["css/brand.css"].decode())
    assert built["css/brand.css"].decode() == sheet.replace("parts/more.css", more)
    [logo] = re.findall(r"'(.*)#x'", built[f"css/{more}"].decode())
    assert built[f"css/{logo}"] == (portal / "logo.svg").read_bytes()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('game = ["yukon"]', "did you mean games"),
        ("[settings]\nbackground = 1", "fair_hints, timer, sound.\n"),
        ("games = []", "a list of 1 to 64"),
        ('games = ["yukon", "Yukon"]', "two games"),
        ('games = ["rusian"]', "did you mean russian"),
        ('languages = ["nl"]', "no language 'nl'"),
        ('css = "gone.css"', "gone.css"),
        ('icon = "brand.css"', "neither an SVG nor a PNG"),
        ('share_url = "javascript:{deal}"', "http or https URL"),
        ('url = "example.org/yukon"', "the address of the build"),
        ('url = "https://example.org/?p=1"', "no ? or #"),
        ('logo = "brand.css"', "save the logo as one"),
        ('head = "brand.css"', "text that would show"),
        ('hand = "left"', "hand under [settings]"),
        ('[settings]\nhand = "lfet"', "did you mean left"),
        ('[text.fr]\nhint = "Aide"', "none of the site's languages"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(yukon, portal, text, cause):
    (portal / "site.toml").write_text(text)
    result = build(yukon, portal)
    assert (result.returncode, cause in result.stderr) == (2, True), result.stderr
    assert "site.toml" in result.stderr
    assert not (portal / "games").exists()
