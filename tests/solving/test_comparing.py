"""yukon compare."""

import json
import random
import re
from xml.etree import ElementTree

import pytest

from support.hosts import copy_host
from yukon_module import deal, load_rules, solve
from yukon_module.generating.effects import effects_on_players, line_on_players
from yukon_module.generating.rules_file import parse_rules
from yukon_module.solving.comparison import warnings_on
from yukon_module.solving.paired import paired


def compared(yukon, *arguments, seconds=3):
    result = yukon("compare", *arguments, "--seconds", seconds, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_compare_gives_the_surveys_counts_real_flips_and_a_page(yukon, tmp_path):
    (tmp_path / "new.toml").write_text('name = "<i>New</i>"\ndeal.face_up = [5, 5, 5, 5, 5, 4, 2]')
    found = compared(yukon, "yukon", tmp_path / "new.toml", "--html", tmp_path / "page.html")
    winnable = found["winnable"]
    for side, rules in (("old", "yukon"), ("new", tmp_path / "new.toml")):
        survey = yukon("survey", f"1-{winnable['deals']}", "--rules", rules, "--json")
        assert winnable[side]["count"] == json.loads(survey.stdout)["won"]
    assert found["now_lost"][0] == 1
    for numbers, verdicts in ((found["now_lost"], "won lost"), (found["now_won"], "lost won")):
        for number in numbers[:1]:
            boards = (deal(number, rules=it) for it in ("yukon", tmp_path / "new.toml"))
            assert [solve(board).verdict for board in boards] == verdicts.split()
    assert sum(it["old"]["count"] for it in found["grades"].values()) > 0
    assert found["old"]["win_moves"] > 52 and found["old"]["longest_column"] >= 11
    assert found["players"]["saves"].startswith("No saved game can go on")

    page = (tmp_path / "page.html").read_text("utf-8")
    assert "&lt;i&gt;New" in page and not re.search(r"<i>|<script|src=|href=", page)
    charts = [ElementTree.fromstring(it) for it in re.findall(r"(?s)<svg.*?</svg>", page)]
    assert len(charts[0].findall("rect")) == 10


def test_compare_reads_an_installed_game_as_players_have_it(yukon, host, tmp_path):
    root, source = copy_host(host, tmp_path / "host").root, tmp_path / "mine.toml"
    source.write_text('id = "mine"')
    yukon("install", root, "--rules", source)
    source.write_text('id = "mine"\nscore.reveal = 6')
    found = compared(yukon, "mine", "mine", "--host", root, seconds=1)
    assert found["keys"] == ["score.reveal 5 → 6"]
    assert "turning a card scores 6" in found["new"]["sentences"][0]
    assert found["winnable"]["difference"] == {"share": 0, "interval": [0, 0]}


def test_compare_names_the_rules_that_differ_in_a_players_words(yukon, tmp_path):
    (tmp_path / "hard.toml").write_text('tableau.move = "card"')
    said = yukon("compare", "yukon", tmp_path / "hard.toml", "--seconds", 1).stdout
    assert "Before: Any face-up card moves together with everything lying on it" in said
    assert "Now:    Only the top card of a column can move." in said


def test_a_game_that_is_almost_never_won_is_warned_of_once_there_are_enough_deals():
    [warning] = warnings_on(paired([(True, False)] * 99 + [(True, True)]))
    assert warning.startswith("The new game is almost never winnable: of 100 deals, 1 won")
    assert warnings_on(paired([(True, False)] * 9)) == []


def test_the_paired_interval_covers_the_true_difference_and_allows_for_the_undecided():
    dice, covered = random.Random(1), 0
    for _ in range(400):
        rolls = [dice.random() for _ in range(80)]
        low, high = paired((roll < 0.6, 0.05 < roll < 0.75) for roll in rolls).difference.interval
        covered += low <= 0.1 <= high
    assert 370 <= covered <= 395
    decided = paired([(True, True)] * 90 + [(False, False)] * 10)
    partly = paired([(True, True)] * 90 + [(False, None)] * 10)
    assert decided.difference.interval[1] < 0.03 < 0.1 < partly.difference.interval[1]
    assert (partly.new.undecided, partly.new.interval[1]) == (10, pytest.approx(1))


@pytest.mark.parametrize(
    ("changes", "saves", "links"),
    [
        ("score.reveal = 6", "with the new scores", "work as before"),
        ("cells.count = 1", "if its moves still play", "the same board"),
        ("deal.face_up = [5, 1, 5, 5, 5, 5, 5]", "No saved game", "another board"),
        ('id = "other"', 'stay with the id "yukon"', "need that game to stay"),
    ],
)
def test_what_players_are_said_to_meet_follows_from_the_change(changes, saves, links):
    effects = effects_on_players(load_rules(), parse_rules(changes, ""))
    assert (saves in effects["saves"], links in effects["links"]) == (True, True)
    assert line_on_players(load_rules(), parse_rules('name = "Renamed"', "")) == []
