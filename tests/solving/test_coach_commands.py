"""hint, review, deal --grade, and the players' surveys."""

import json

import pytest

from support.playing import MISTAKE
from yukon_module import deal, load_rules
from yukon_module.game.engine import play
from yukon_module.game.notation import parse_position
from yukon_module.generating.graded_deals import graded_deals
from yukon_module.generating.rules_file import parse_rules
from yukon_module.solving.coach import Coach

LINK = f"https://example.org/play/?lang=de&deal=7&moves={MISTAKE}"
BETTER = "Move 10, 3♠, was a mistake. Better: Move 2♥ onto 3♠."


def document(yukon, *arguments):
    return json.loads(yukon(*arguments, "--json").stdout)


def test_a_fair_hint_ignores_which_card_lies_where_face_down(yukon):
    words = str(deal(2).play("AH>F")).split()
    hidden = [word for word in words if word[0] == "-"]
    twin = " ".join(hidden.pop() if word[0] == "-" else word for word in words)
    hint = document(yukon, "hint", "--fair", " ".join(words))
    assert hint == document(yukon, "hint", "--fair", twin)
    assert (set(hint), hint["move"] in deal(2).play("AH>F").legal_moves()) == (
        {"move", "text"},
        True,
    )


def test_the_usual_hint_wins_or_says_that_nothing_can(yukon):
    assert yukon("hint", "-QH KS | JH KH").stdout.startswith(("KH>", "KS>"))
    assert document(yukon, "hint", 6) == {
        "move": None,
        "text": "This position is lost.",
        "verdict": "lost",
    }


@pytest.mark.parametrize(
    "given",
    [
        [LINK],
        [f"<{LINK[:60]}\n{LINK[60:].replace('&', '&amp;')}>"],
        ["7", *MISTAKE.lower().split("-")],
        ["7", ", ".join(f"{move[:2]}>{move[2:]}" for move in MISTAKE.split("-"))],
    ],
)
def test_review_reads_a_link_or_a_deal_and_moves(yukon, given):
    assert yukon("review", *given).stdout.splitlines()[1] == BETTER


def test_review_gives_json_and_a_page(yukon, tmp_path):
    found = document(yukon, "review", LINK, "--html", page := tmp_path / "review.html")
    assert (found["losing_move"], found["cause"], found["better"]) == (10, "mistake", "2H>6")
    assert found["verdicts"] == ["won"] * 10 + ["lost"] * 3
    assert deal(7).play(*found["moves"][:9], *found["win"]).is_won
    assert BETTER in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("given", "text"),
    [
        (
            "8 AHF 3H5 4C4 8D1 JH5",
            "nothing in sight favoured the winning move. This would have won: Move",
        ),
        ("3 AH5-ADF-QC4-QH7-4D4-TH5-2S7-KS2-2D7-5C3-7D7-JC1-TS7-4S4", "4♠, lost by bad luck"),
        ("6 2D3", "it was lost from the start"),
        ("2 AHF", "it can still be won"),
        ("7 ASF TC7 KD2", "Move 3, KD>2, is illegal in Yukon deal 7"),
        ("7 ASF TC9", "Move 2, TC>9, is illegal"),
        ("7 ASF what", "Move 2: 'WHAT' is not a move"),
        ("https://example.org/?deal=7", "The link has no moves="),
        ("?game=mine&deal=7&moves=ASF", "give its --rules"),
        ("7 " + "ASF-" * 2001, "2000 at most"),
    ],
    ids=range(10),
)
def test_review_says_what_happened_or_what_is_wrong(yukon, given, text):
    result = yukon("review", given)
    assert text in result.stdout + result.stderr
    assert result.returncode == (2 if result.stderr else 0)


def test_a_solved_line_comes_in_words_and_as_a_link_that_review_reads(yukon):
    number = document(yukon, "deal", "--grade", "easy", "--rules", "russian")["deal"]
    options = ["--rules", "russian", "--words", "--site", "https://example.org/a?lang=de"]
    found = document(yukon, "solve", number, *options)
    assert found["link"].startswith(f"https://example.org/a?lang=de&game=russian&deal={number}&")
    assert found["words"][-1].startswith("Move K") and len(found["words"]) == len(found["moves"])
    assert document(yukon, "review", found["link"])["moves"] == found["moves"]
    assert "give the deal's number" in yukon("solve", "KS | KH", "--link").stderr


def test_deal_finds_the_next_of_a_grade(yukon):
    first, second = graded_deals(load_rules("yukon"))["hard"][:2]
    assert document(yukon, "deal", "--grade", "HARD")["deal"] == first
    found = document(yukon, "deal", first + 1, "--grade", "hard")
    assert found == {
        "deal": second,
        "position": str(deal(second)),
        "rules": "yukon",
        "grade": "hard",
    }


@pytest.mark.parametrize("preset", ["yukon", "russian"])
def test_fair_hints_win_the_no_luck_deal_that_is_found(yukon, preset):
    number = document(yukon, "deal", 3, "--grade", "no-luck", "--rules", preset)["deal"]
    with Coach(rules := load_rules(preset)) as coach:
        position = parse_position(rules, str(deal(number, rules=rules)))
        while not position.is_won:
            position = play(rules, position, coach.hint(position, is_fair=True).move)
    assert number in graded_deals(rules)["no-luck"]


def test_deal_says_when_a_game_has_too_few_of_a_grade(yukon, monkeypatch):
    monkeypatch.setattr("yukon_module.solving.coach._MOST_WINNABLE_TRIED", 1)
    result = yukon("deal", "--grade", "hard")
    assert (result.returncode, "Yukon has too few hard deals" in result.stderr) == (2, True)


@pytest.mark.parametrize("player", ["greedy", "fair"])
def test_any_players_csv_resumes_and_refuses_another_players_rows(yukon, tmp_path, player):
    path = tmp_path / "rows.csv"
    options = ["--player", player, "--nodes", 50, "--jobs", 1, "--csv", path]
    yukon("survey", "1-3", *options)
    path.write_text(path.read_text().replace(",", ";"), "utf-16")
    found = document(yukon, "survey", "1-5", *options)
    header, *rows = (line.split(";") for line in path.read_text("utf-16").splitlines())
    assert (header[:2], [row[0] for row in rows]) == (["deal", "won"], list("12345"))
    assert (found["deals"], found["won"]) == (5, sum(int(row[1]) for row in rows))
    path.write_text(path.read_text("utf-16").replace("\n1;", "\n6;"))
    assert "another player or budget" in yukon("survey", 6, *options).stderr


@pytest.mark.parametrize("is_fair", [False, True])
@pytest.mark.parametrize(
    ("rules", "text"),
    [
        ('base = "scorpion"', "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S stock: -AS"),
        ('base = "canberra"\nstock.passes = "unlimited"', "KS stock: -QH -KH -QS waste: JS"),
    ],
)
def test_hints_that_each_stand_alone_do_not_circle_with_a_stock(rules, text, is_fair):
    rules = parse_rules(rules, "")
    position = parse_position(rules, text)
    with Coach(rules) as coach:
        for _ in range(25):
            if not position.is_won:
                position = play(rules, position, coach.hint(position, is_fair=is_fair).move)
    assert position.is_won


def test_review_prefers_the_move_that_mends_a_mistake_to_one_that_puts_it_off(yukon):
    result = yukon("review", 2, *["deal"] * 5, "--rules", "australian")
    assert "Move 5, a deal from the stock, was a mistake. Better: Move 8♠ onto 9♠." in result.stdout


@pytest.mark.parametrize(
    ("preset", "text"),
    [
        ("wasp", "3S 2S AS | KS | 8S 7S | QS | 6S 5S 4S | JS TS 9S |"),
        ("relaxed-yukon", "9S JH KS | TS QH | JS KH | QS TH | KD JD | QD"),
        ("canberra", "KS | KH waste: JS TS QH QS 9S JH"),
    ],
)
def test_fair_hints_that_remember_nothing_finish_the_win_that_they_promise(preset, text):
    rules = load_rules(preset)
    position, reasons = parse_position(rules, text), []
    with Coach(rules) as coach:
        while not position.is_won and len(reasons) < 60:
            hint = coach.hint(position, is_fair=True)
            reasons.append(hint.reason.key)
            position = play(rules, position, hint.move)
    assert position.is_won
    assert set(reasons) <= {"whyWins", "whySafe"}
