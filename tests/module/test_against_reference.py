"""The generated module in Node, and the Python engine, must agree at every step."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from support.modules import driving
from support.strategies import late_position, rule_sets
from yukon_module.checking.rules.comparing import Comparison
from yukon_module.checking.rules.games import Game, is_definite
from yukon_module.game.dead_end import can_progress
from yukon_module.game.deal import MAX_DEAL, deal
from yukon_module.game.engine import legal_moves
from yukon_module.game.notation import format_move, parse_position
from yukon_module.game.rules import Rules
from yukon_module.solving.solver import Limits

DEALS = st.integers(1, MAX_DEAL)


def random_game(data, rules, game):
    for _ in range(40):
        position = game.positions(rules)[-1]
        moves = [
            format_move(it) for it in legal_moves(rules, position) if is_definite(position, it)
        ]
        history = ["undo", "undo", "reload", "reload", "restart"]
        game = replace(game, steps=(*game.steps, data.draw(st.sampled_from(moves * 6 + history))))
    return game


def assert_agree(driver, rules, game):
    comparison = Comparison(driver, rules)
    assert comparison.play(game) == []
    assert comparison.positions == len(game.positions(rules))


@pytest.fixture(scope="module")
def driver(either_host):
    with driving(either_host, Rules()) as running:
        yield running


def test_random_games_of_yukon(driver):
    @settings(max_examples=60, phases=[Phase.generate])
    @given(DEALS, st.data())
    def agree(number, data):
        game = Game(number, start=deal(Rules(), number))
        assert_agree(driver, Rules(), random_game(data, Rules(), game))

    agree()


def test_any_rules_from_the_deal_to_the_win(host, solver_for):
    @settings(max_examples=80, phases=[Phase.generate])
    @given(rule_sets(), DEALS, st.data())
    def agree(rules, number, data):
        game = Game(number, start=deal(rules, number))
        solver = solver_for(rules)
        line = tuple(map(format_move, solver.solve(game.start, Limits(nodes=3000)).moves))
        with driving(host, rules) as driver:
            assert_agree(driver, rules, replace(game, steps=line))
            half_way = replace(game, steps=line[: len(line) * 2 // 3])
            assert_agree(driver, rules, random_game(data, rules, half_way))

    agree()


@pytest.mark.parametrize("plain", [False, True])
def test_columns_that_only_change_places_are_a_dead_end(host, plain):
    rules = Rules(face_down=(0,) * 6, face_up=(2,) + (10,) * 5, build="any-suit", wrap=True)
    rules = replace(rules, goal="runs-in-place")
    start = parse_position(
        rules,
        "KC QH JS TD 9C 8H 7S 6D 5C 4H 3S 2D AC | KS QD JC TH 9S 8D 7C 6H 5S 4D 3C 2H AS | "
        "-KD QC JH TS 9D 8C 7H 6S 5D 4C 3H 2S AD | KH QS JD TC 9H 8S 7D 6C 5H 4S 3D 2C AH | |",
    )
    assert can_progress(rules, start, 40) is False
    with driving(host, rules, plain=plain) as driver:
        assert_agree(driver, rules, Game(1, start=start, is_restored=True))


@pytest.mark.parametrize("plain", [False, True])
def test_any_rules_near_the_win(host, plain, solver_for):
    @settings(max_examples=150, phases=[Phase.generate])
    @given(rule_sets(), st.integers(), st.data())
    def agree(rules, seed, data):
        random = Random(seed)
        solver = solver_for(rules)
        with driving(host, rules, plain=plain) as driver:
            for _ in range(4):
                game = Game(1, start=late_position(rules, random), is_restored=True)
                line = solver.solve(game.start, Limits(nodes=1000)).moves
                assert_agree(driver, rules, replace(game, steps=tuple(map(format_move, line))))
            assert_agree(driver, rules, random_game(data, rules, game))

    agree()
