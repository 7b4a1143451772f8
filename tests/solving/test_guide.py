"""Pictures, worked solutions and opening figures, for a strategy guide."""

import json
import re
from xml.etree import ElementTree

import pytest

from yukon_module import deal, load_rules, solve
from yukon_module.game.notation import parse_move, parse_position
from yukon_module.generating.rules_file import preset_names
from yukon_module.solving.sentences import move_in_words

SVG = "{http://www.w3.org/2000/svg}"


def drawn(yukon, tmp_path, *arguments):
    assert yukon("deal", *arguments, "--svg", tmp_path / "out.svg").returncode == 0
    return ElementTree.parse(tmp_path / "out.svg").getroot()


@pytest.mark.parametrize("name", preset_names())
def test_a_deal_is_drawn_with_each_face_up_card_of_its_columns_named(yukon, tmp_path, name):
    picture = drawn(yukon, tmp_path, 5, "--rules", name)
    columns = re.findall(r"Column \d+: (.*?)\.", picture.get("aria-label"))
    face_up = [sum(card[0] != "-" for card in it) for it in deal(5, rules=name).columns]
    assert [column.count(" of ") for column in columns] == face_up
    assert len(picture.findall(f".//{SVG}g")) >= sum(map(len, deal(5, rules=name).columns))


def test_a_board_is_drawn_with_its_foundations_and_an_awkward_name(yukon, tmp_path):
    (tmp_path / "mine.toml").write_text('name = "<a> & \\"b\\" \\u0001"')
    picture = drawn(yukon, tmp_path, "-QH KS | JH KH", "--rules", tmp_path / "mine.toml")
    text = picture.find(f"{SVG}title").text
    assert text.startswith('<a> & "b"') and "Queen of hearts" not in text
    assert "Foundations: Queen of spades, 10 of hearts," in text
    assert (
        "Column 1: 1 face down, King of spades. Column 2: Jack of hearts, King of hearts." in text
    )


@pytest.mark.parametrize(("name", "number"), [("yukon", 2), ("queenie", 2), ("wasp", 1)])
def test_a_worked_solution_has_every_move_and_a_picture_for_each_reason(
    yukon, tmp_path, name, number
):
    result = yukon(
        "solve", number, "--rules", name, "--json", "--words", "--html", tmp_path / "s.html"
    )
    page, solved = (tmp_path / "s.html").read_text("utf-8"), json.loads(result.stdout)
    assert re.findall(r"<li>(.*?)</li>", page) == solved["words"] != []
    assert page.count('role="img"') == page.count("<strong>") > 4
    assert page.count("This turns up") == sum(load_rules(name).face_down) or name == "wasp"
    assert not re.search(r'<script|src=|href=(?!"#)', page)


def test_a_move_that_a_solution_warns_of_does_lose(yukon, tmp_path):
    moves = json.loads(yukon("solve", 2, "--json", "--html", tmp_path / "s.html").stdout)["moves"]
    sections = (tmp_path / "s.html").read_text("utf-8").split("<section>")
    trapped = next(it for it in sections if 'class="trap"' in it)
    position = deal(2).play(*moves[: int(re.search(r"As move (\d+)", trapped)[1]) - 1])
    cards = parse_position(load_rules(), str(position))
    named = [
        it
        for it in position.legal_moves()
        if f"“{move_in_words(cards, parse_move(it))[:-1]}”" in trapped
    ]
    assert solve(position.play(named[0])).verdict == "lost"


def test_a_lost_deal_gets_a_page_that_says_so(yukon, tmp_path):
    yukon("solve", 95039, "--html", tmp_path / "s.html")
    assert "No sequence of moves wins." in (tmp_path / "s.html").read_text("utf-8")


def test_the_openings_have_the_known_figures_and_split_every_deal(yukon):
    found = json.loads(yukon("survey", "1-3000", "--openings", "--json").stdout)
    openings = found["openings"]
    names = ("opening_moves_per_foundation", "opening_moves", "ace_on_top", "moves", "face_down")
    assert [round(openings[name], 3) for name in names] == [8.798, 7.215, 0.443, 3.44, 18.659]
    for feature in ("opening_moves", "aces_on_top", "aces_in_reach"):
        groups = openings[f"by_{feature}"]
        assert [sum(it[key] for it in groups) for key in ("deals", "won")] == [3000, found["won"]]
    moves = sum(it["value"] * it["deals"] for it in openings["by_opening_moves"])
    assert moves / 3000 == pytest.approx(openings["opening_moves"])
