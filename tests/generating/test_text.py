import html
import json
import re
import tomllib

import pytest

from support.hosts import copy_host
from support.known import ROOT
from support.modules import run_with_module
from support.released import released
from yukon_module.game.rules import Rules
from yukon_module.generating.catalogue import SECTIONS, languages, load_catalogue
from yukon_module.generating.module import module_files
from yukon_module.generating.reserved_ids import why_reserved
from yukon_module.generating.rules_file import load_rules, parse_rules, preset_names
from yukon_module.generating.rules_template import format_rules
from yukon_module.generating.text import Wording

HOST_GAMES = ["klondike", "spider", "freecell", "pyramid", "tripeaks"]
AWKWARD_NAME = 'Zoë\'s "Yukon" </script><img src=x> ${x} &amp; */ \\\n\u2028'


@pytest.mark.parametrize("lang", languages())
def test_a_shipped_catalogue_has_every_key_and_placeholder_and_no_markup(lang):
    def outline(catalogue):
        return {
            key: set(re.findall(r"\{\w+\}", str(text))) for key, text in catalogue.texts.items()
        }

    catalogue = load_catalogue(ROOT / "generator" / "locales" / f"{lang}.toml")
    assert catalogue == load_catalogue(lang)
    assert outline(catalogue) == outline(load_catalogue("en"))
    assert lang == "en" or set(catalogue.names) - set(HOST_GAMES) == set(preset_names())
    assert not re.search(r"[<>&]", str(catalogue.texts))


def test_no_key_is_in_two_sections():
    english = load_catalogue("en")
    assert sum(len(english.section(name)) for name in SECTIONS) == len(english.texts)


def test_a_users_catalogue_falls_back_on_english_and_outlives_a_reinstall(yukon, host, tmp_path):
    root, path = copy_host(host, tmp_path / "host").root, tmp_path / "mine-nl.toml"
    path.write_text('[game]\r\nMove_Home = "Leg <b>{card}</b> weg."', "utf-16")
    result = yukon("install", root, "--lang", path)
    assert (result.returncode, result.stderr.count("English is used")) == (0, 1)
    parts = (root / "js/games/yukon/parts.js").read_text("utf-8")
    assert all(text in parts for text in ("Leg ＜b＞{card}", "'nl'", "No moves left"))
    assert "up to date" in yukon("install", root).stdout


def test_a_printed_catalogue_reads_back_whole(yukon, tmp_path):
    (tmp_path / "mine.toml").write_text(yukon("catalogue", "ZH_hant").stdout, "utf-8")
    assert load_catalogue(tmp_path / "mine.toml") == load_catalogue("zh-Hant")


@pytest.mark.parametrize("command", ["catalogue de", "rules russian", "config"])
def test_a_file_to_start_from_is_written_as_utf_8_and_overwrites_no_edit(yukon, tmp_path, command):
    path = tmp_path / "mine.toml"
    for _ in range(2):
        assert yukon(*command.split(), "-o", path).returncode == 0
    assert path.read_bytes() == yukon(*command.split()).stdout.encode()
    path.write_text("# Mine")
    assert (yukon(*command.split(), "-o", path).returncode, path.read_text()) == (2, "# Mine")
    assert yukon(*command.split(), "-o", path, "--force").returncode == 0


def test_a_catalogue_of_the_second_release_keeps_every_text(tmp_path):
    source = released("catalogue", "catalogues-v2")["de.toml"]
    (tmp_path / "mine.toml").write_bytes(source)
    with pytest.warns(UserWarning, match="English is used"):
        texts = load_catalogue(tmp_path / "mine.toml").texts
    stored = tomllib.loads(source.decode())
    old = {**stored["rules"], **stored["game"], **stored["wider"], **stored["page"]}
    old["whyFromCell"] = old.pop("whyFreesCell")
    for shown_nowhere in ("goalTitle", "kind", "reviewOnly"):
        del old[shown_nowhere]
    assert {key: texts[key] for key in old} == old


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('hint = "Tip"', "does not say its language"),
        ('language = "nl"\nhnit = "Tip"', "did you mean hint"),
        ('language = "nl"\nmoveHome = "{kaart}"', "it allows {card}"),
        ('language = "nl"\nundoMoves = { one = "1" }', "must have the form other"),
        ('language = "nl"\nhint = 3', "must be a text"),
    ],
)
def test_a_mistake_in_a_catalogue_is_named(yukon, tmp_path, text, cause):
    (tmp_path / "mine.toml").write_text(text)
    result = yukon("generate", "-o", tmp_path / "out", "--lang", tmp_path / "mine.toml")
    assert (result.returncode, cause in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize(
    ("folder", "name", "sections"),
    [("generator", "say", ["game"]), ("site", "pageText", ["game", "page"])],
)
def test_every_text_that_a_script_asks_for_exists(folder, name, sections):
    source = "".join(path.read_text("utf-8") for path in (ROOT / folder).rglob("*.js"))
    used = set(re.findall(rf"\b{name}\('(\w+)'", source))
    assert used
    assert used <= {key for each in sections for key in load_catalogue("en").section(each)}


@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
def test_every_rule_shows_in_the_help(lang):
    changes = {
        "build": "same-suit",
        "direction": "up-or-down",
        "empty": "any",
        "take_back": True,
        "foundation_points": 11,
        "reveal_points": 6,
        "face_down": (0,) * 7,
        "move": "card",
        "move_points": -1,
    }
    texts = [Wording(Rules(**{key: value}), lang).help_html for key, value in changes.items()]
    assert len({*texts, Wording(Rules(), lang).help_html}) == len(changes) + 1
    assert "{" not in "".join(texts)


def test_only_a_presets_own_name_is_translated():
    assert Wording(load_rules("alaska"), "zh-Hant").name == "阿拉斯加接龍"
    assert Wording(Rules(name="Ours"), "zh-Hant").name == "Ours"


def test_an_awkward_name_stays_text_in_the_module(host):
    rules = Rules(name=AWKWARD_NAME)
    meta = run_with_module(host, "return Yukon.meta;", rules=rules)
    assert meta["name"] == AWKWARD_NAME.translate(str.maketrans("<>&", "＜＞＆"))
    assert "<" not in meta["en"]
    assert b"</script" not in module_files(rules)["yukon.js"]


@pytest.mark.parametrize("name", ["yukon.js", "yukon/collection.js"])
def test_no_id_can_make_a_class_that_hides_a_name_in_use(name):
    source = module_files(Rules(direction="up-or-down"))[name].decode()
    code = re.sub(r"(?s)/\*.*?\*/|//[^\n]*|'[^'\n]*'|\w+ as ", "", source)
    for word in set(re.findall(r"(?<![.\w])[A-Z][A-Za-z0-9]*\b", code)) - {"Yukon"}:
        game_id = re.sub(r"(?<!^)(?=[A-Z])", "-", word).lower()
        assert why_reserved(Rules(id=game_id)), word


def test_the_owners_description_leads_the_help_and_stays_text(host):
    text = "Zoë's <b>own</b> & {columns} */ </script>\nA second line."
    rules = parse_rules(f"description = {json.dumps(text)}", "")
    wording = Wording(rules, "de")
    assert wording.help_html.startswith("<p>Zoë's &lt;b&gt;own&lt;/b&gt; &amp; {columns} */")
    assert html.unescape(run_with_module(host, "return Yukon.meta.desc;", rules=rules)) == text
    assert (parse_rules(format_rules(rules), ""), rules.play) == (rules, Rules())


def test_a_long_word_in_the_description_can_wrap_on_a_phone(host):
    rules = Rules(description=f"See https://example.com/?{'a&b' * 30} for more.")
    card = run_with_module(host, "return Yukon.meta.desc;", rules=rules)
    help_line = Wording(rules, "en").help_html.splitlines()[0][len("<p>") : -len("</p>")]
    for pieces in (card.split("\u200b"), help_line.split("<wbr>")):
        pieces = [html.unescape(piece) for piece in pieces]
        assert "".join(pieces) == rules.description
        assert max(len(word) for piece in pieces for word in piece.split()) == 24


def test_the_help_promises_no_blocks_where_only_sequences_move():
    assert "whatever lies on it" not in Wording(Rules(move="sequence"), "en").help_html
