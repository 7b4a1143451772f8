import json
import re

import pytest
from typer.testing import CliRunner

from yukon_module.cli.app import app
from yukon_module.errors import YukonError
from yukon_module.game.deal import deal
from yukon_module.game.notation import format_position
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.generating.rules_template import format_rules
from yukon_module.solving.board_text import read_board

YUKON = Rules()
FORMS = {
    "as printed": lambda text: text,
    "coloured": lambda text: re.sub(r"-?\w[HD]\b", "\x1b[31m\\g<0>\x1b[0m", text),
    "indented in a fence": lambda text: "```\n" + re.sub(r"(?m)^", "    ", text) + "\n```\n",
    "stripped lines": lambda text: re.sub(r"(?m)^ +", "", text),
    "single spaces": lambda text: re.sub(" +", " ", text),
    "tabs": lambda text: re.sub(" {2,}", "\t", text),
    "from a web page": lambda text: text.replace(" ", "\u00a0").replace("\n", " \n\n"),
    "under a prompt": lambda text: f"$ yukon deal 77\n{text.lower()}",
}


def run(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, **options)


@pytest.mark.parametrize("preset", preset_names())
def test_what_deal_prints_is_read_with_its_rules(preset):
    rules = load_rules(preset)
    drawn, as_json = (run("deal", 77, "--rules", preset, *more).stdout for more in ([], ["--json"]))
    for text in (as_json, *(form(drawn) for form in FORMS.values())):
        assert read_board(text) == (rules, deal(rules, 77)), text


@pytest.mark.parametrize("name", ['{"KS" | 接龍}, deal 3', "1 2 3 4", "Two\nlines"])
def test_a_game_of_ten_columns_with_any_name_needs_its_rules(tmp_path, name):
    rules = Rules("wide", name, (4, 1, 1, 1, 1, 1, 1, 1, 1, 0), (4,) * 10)
    (tmp_path / "wide.toml").write_text(format_rules(rules), "utf-8")
    drawn = run("deal", 77, "--rules", tmp_path / "wide.toml").stdout
    for form in FORMS.values():
        assert read_board(form(drawn), rules)[1] == deal(rules, 77)
    with pytest.raises(YukonError, match="no preset; give its rules"):
        read_board(drawn)


@pytest.mark.parametrize(
    "text",
    [
        "<KS> QH\n\nKH",
        "Foundations: H-J C-K D-K S-Q\nFreecells:  \n: <KS> QH\n:\n: KH\n:\n",
        "  1    2    3    4\n-KS        KH\n QH",
        '{"deal": 5, "position": "-KS QH | | KH"}',
        '"-KS QH | | KH"',
    ],
)
def test_a_game_under_way_is_read_in_each_form(text):
    assert format_position(read_board(text)[1]) == "-KS QH | | KH | | | |"


@pytest.mark.parametrize("text", ["12,345", "12 345\n", "12.345", "#12'345", '{"deal": 12345}'])
def test_a_deal_may_have_thousands_marks(text):
    assert read_board(text)[1] == deal(YUKON, 12345)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1 2 3 4\n-KS KH\nQH", "do not stand under the column numbers"),
        ("Foundations: H-10\n: KH QH", "H-T, but the columns leave H-J"),
        ('{"position": "KS"', "JSON is broken"),
        ('{"verdict": "won"}', 'no "position"'),
        ("12,34", "not a deal"),
        ("5.000", "write 5 or 5000"),
    ],
)
def test_a_doubtful_board_is_refused(text, named):
    with pytest.raises(YukonError, match=named):
        read_board(text)


def test_solve_tells_help_from_a_face_down_heart():
    assert run("solve", "-h").stdout.startswith("Usage")
    for position in ("-qh kh", "-KH QH"):
        assert run("solve", position, "--engine", "python").stdout.startswith(("won", "lost"))


def test_solve_refuses_endless_input():
    with pytest.raises(YukonError, match="over 64 KB"):
        run("solve", "-", input="KS" + " " * 70_000)


def test_chosen_rules_outrank_the_boards_name():
    assert read_board(run("deal", 77, "--rules", "russian").stdout, YUKON)[0] == YUKON


def in_other_programs_words(cards, face_down=str):
    return [face_down(str(card)) for card in cards.face_down] + list(map(str, cards.face_up))


@pytest.mark.parametrize("preset", ["scorpion", "australian", "queenie"])
@pytest.mark.parametrize("talon_is_first", [True, False])
def test_a_talon_is_the_stock_with_its_next_card_first(preset, talon_is_first):
    rules = load_rules(preset)
    position = deal(rules, 1)
    lines = [" ".join(in_other_programs_words(it, "<{}>".format)) for it in position.columns]
    talon = f"Talon: {' '.join(map(str, reversed(position.stock)))}"
    text = "\r\n".join([talon, *lines] if talon_is_first else [*lines, talon]) + "\r\n"
    assert read_board(text, rules)[1] == position
    with pytest.raises(YukonError, match="a stock, which Yukon lacks"):
        read_board(text)


@pytest.mark.parametrize("preset", ["yukon", "scorpion", "three-blind-mice", "double-yukon"])
def test_solvitaires_deals_are_read(preset):
    rules = load_rules(preset)
    position = deal(rules, 1)
    document = {
        "tableau piles": [in_other_programs_words(it, str.lower) for it in position.columns],
        "stock": list(map(str, position.stock)),
        "reserve": list(map(str, position.cells)),
    }
    text = json.dumps(document).replace("#2", "")
    for ranks in ({}, {'"T': '"10', '"t': '"10', '"A': '"1', '"K': '"13'}):
        for letter, number in ranks.items():
            text = re.sub(f'{letter}(?=.")', number, text)
        found = format_position(read_board(text, rules)[1])
        assert found.replace("#2", "") == format_position(position).replace("#2", "")


def test_where_no_card_is_face_down_solvitaires_lower_case_means_nothing():
    text = json.dumps({"tableau piles": [["qh", "kh"], *[[]] * 6], "waste": ["ks"]})
    found = read_board(text, load_rules("australian"))[1]
    assert format_position(found) == "QH KH | | | | | | waste: KS"


@pytest.mark.parametrize(
    ("document", "named"),
    [
        ({"tableau piles": [["KS"]] * 8}, "8 columns, and Yukon has 7"),
        ({"tableau piles": [[]] * 7, "hole": "AS"}, '"hole", which no rules file can express'),
        ({"tableau piles": [["ks"], *[[]] * 6]}, "write it in upper case"),
        ({"tableau piles": "KS"}, "give a list of columns"),
        ({"tableau piles": [[13], *[[]] * 6]}, "is not a pile"),
        ({"tableau piles": [["KS | KH"], *[[]] * 6]}, "is not a card"),
        ({"tableau piles": [["KS"], *[[]] * 6], "foundations": ["KS"]}, "both on a foundation"),
    ],
)
def test_a_solvitaire_deal_that_does_not_fit_is_refused(document, named):
    with pytest.raises(YukonError, match=named):
        read_board(json.dumps(document))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("saved.xml", '<?xml version="1.0"?>\n<kpat-game game-type="yukon" deal-number="1">'),
        ("old", '<!DOCTYPE kpat>\n<dealer id="10" number="1">'),
        ("long.kpat", "<kpat-game>" + "<state/>" * 10_000),
    ],
    ids=["new", "old", "long"],
)
def test_a_kpat_save_is_named(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    with pytest.raises(YukonError, match="a KPat save"):
        run("solve", tmp_path / name)
