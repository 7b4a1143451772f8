"""Cells, a stock, runs, two decks, wrap and `base`, from the rules file to the notation."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import yukon_module as api
from support.strategies import late_position, rule_sets
from yukon_module.errors import YukonError
from yukon_module.game.deal import deal, shuffled_deck
from yukon_module.game.engine import legal_moves, play, score
from yukon_module.game.notation import format_move, format_position, parse_move, parse_position
from yukon_module.generating.catalogue import languages
from yukon_module.generating.rules_file import load_rules, parse_rules
from yukon_module.generating.text import Wording
from yukon_module.solving.links import PlayedGame, read_game

RUN = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def test_a_base_gives_every_value_that_the_file_does_not():
    rules = parse_rules('base = "Three Blind Mice"\nid = "mine"\n[score]\nstart = -52', "")
    assert vars(rules) == vars(load_rules("three-blind-mice")) | {"id": "mine", "start_points": -52}


def test_dropping_a_rule_of_the_base_drops_its_details():
    rules = parse_rules('base = "canberra"\nstock.to = "columns"\nfoundation.goal = "runs"', "")
    assert (rules.passes, rules.take_back) == (1, False)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('base = "scropion"', "did you mean scorpion"),
        ('base = "../mine.toml"', "no preset"),
        ("deal.decks = 2", "52 cards; they must make 104, or stock.to"),
        ("deal.decks = 3", "1 or 2"),
        ("cells.count = 5", "0 to 4"),
        ("cells.dealt = true", "there are no cells"),
        ("cells = { count = 2, refill = false }", "could ever hold a card"),
        ("cells = { count = 2, dealt = true }", "dealt cells add up to 54"),
        ('stock.to = "waste"', "leaves none"),
        ('base = "queenie"\nstock.draw = 3', "only to a waste"),
        ('base = "queenie"\nstock.passes = "unlimited"', "only to a waste"),
        ('base = "australian"\nstock.draw = 2', "1 or 3"),
        ('base = "australian"\nstock.passes = 0', '1 to 99, or "unlimited"'),
        ('base = "scorpion"\nfoundation.take_back = true', "no single card"),
        ('base = "scorpion"\ntableau.empty = "none"\nfoundation.goal = "runs-in-place"', "no King"),
        (
            "deal = { decks = 2, face_down = [0, 0, 0, 0], face_up = [1, 1, 1, 1] }\n"
            'stock.to = "waste"\ntableau.empty = "none"\nfoundation.goal = "runs"',
            "4 cards and there are 8 runs",
        ),
        ("reserve.count = 4", "reserve.count add up to 56"),
        ("reserve.count = 53", "0 to 52"),
        ('tableau.move = "run"', "block, sequence, card"),
    ],
)
def test_a_combination_that_makes_no_game_is_refused_with_the_reason(text, reason):
    with pytest.raises(YukonError, match=reason):
        parse_rules(text, "mine.toml")


def test_the_deal_goes_on_into_the_cells_and_then_the_stock():
    rules = parse_rules('base = "australian"\ncells = { count = 2, dealt = true }', "")
    order, position = shuffled_deck(7)[::-1], deal(rules, 7)
    assert (position.cells, position.stock[::-1]) == (set(order[28:30]), tuple(order[30:]))


def test_a_run_scores_as_thirteen_cards_and_turns_the_one_under_it():
    rules = load_rules("scorpion")
    hearts = RUN.replace("S", "H")
    start = parse_position(rules, f"-AH {RUN} | AS | {hearts}")
    after = play(rules, start, parse_move("AS>1"))
    assert (format_position(after), score(rules, start, after)) == (f"AH | | {hearts} | | | |", 135)
    assert play(rules, after, parse_move("AH>3")).is_won


@given(rule_sets(), st.integers(1, 1000))
def test_positions_moves_and_links_read_back(rules, seed):
    random, position, line = Random(seed), deal(rules, seed), []
    for _ in range(12):
        if moves := legal_moves(rules, position):
            line.append(random.choice(moves))
            position = play(rules, position, line[-1])
    for each in (position, late_position(rules, random)):
        assert parse_position(rules, format_position(each).lower()) == each
    assert [parse_move(format_move(move)) for move in line] == line
    assert read_game(PlayedGame(rules, seed, line).link("http://a.test/"), rules).moves == line


@pytest.mark.parametrize(
    ("preset", "typed", "clean"),
    [
        ("double-yukon", "KS KS", "KS KS#2"),
        ("yukon-cells", "Freecells: KH -\nKS QS\nKD\n", "KS QS | KD cells: KH"),
        (
            "canberra",
            "KS\nStock: <KH> KD\nWaste: QS\nPass: 2",
            "KS stock: -KH -KD waste: QS pass: 2",
        ),
    ],
)
def test_other_piles_may_be_typed_as_people_do(preset, typed, clean):
    assert api.parse_position(typed, rules=preset) == api.parse_position(clean, rules=preset)


@pytest.mark.parametrize(
    ("preset", "text", "cause"),
    [
        ("yukon", "KS stock: -KH", "a stock, which Yukon lacks"),
        ("yukon", "KS#2", "one deck"),
        ("yukon-cells", "KS cells: KH KD KC", "3 cells, and Yukon Cells has 2"),
        ("australian", "KS waste: KH pass: 2", "allows 1"),
        ("australian", "KS stock: -KH | KD", "list the columns first"),
        ("double-yukon", "KS KS KS", "too often"),
        ("double-yukon", "QS QS KS", "missing KS#2"),
        ("scorpion", f"{RUN} AH", "only whole runs leave"),
        ("yukon-kings", f"{RUN} AS", "no card leaves"),
    ],
)
def test_a_position_that_the_rules_cannot_reach_says_why(preset, text, cause):
    with pytest.raises(YukonError, match=cause):
        api.parse_position(text, rules=preset)


@pytest.mark.parametrize("lang", languages())
def test_every_key_shows_in_the_help(lang):
    waste = 'base = "australian"\n'
    files = [
        *("", "tableau.wrap = true", "score.start = -52", "cells.count = 1", "cells.count = 2"),
        *(f'foundation.goal = "{goal}"' for goal in ("runs", "runs-in-place")),
        *(
            waste + line
            for line in ("", 'stock.to = "columns"', "stock.draw = 3", "deal.decks = 2")
        ),
        *(f"{waste}stock.passes = {passes}" for passes in (2, 3, '"unlimited"')),
        *(
            f"{waste}[cells]\ncount = 1\n{more}"
            for more in ("", "dealt = true", "dealt = true\nrefill = false")
        ),
    ]
    texts = {Wording(parse_rules(file, ""), lang).help_html for file in files}
    assert (len(texts), "{" in "".join(texts)) == (len(files), False)
