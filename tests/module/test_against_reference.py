"""The generated module in Node, and the Python engine, must agree at every step."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.modules import driving
from support.strategies import rule_sets
from yukon_module.checking.rules.comparing import Comparison
from yukon_module.checking.rules.games import Script
from yukon_module.game.deal import MAX_DEAL, deal
from yukon_module.game.engine import legal_moves
from yukon_module.game.notation import format_move
from yukon_module.game.rules import Rules
from yukon_module.solving.node_solver import NodeSolver
from yukon_module.solving.solver import Limits

DEALS = st.integers(1, MAX_DEAL)


def random_game(data, rules, script):
    for _ in range(40):
        position = [script.start, *(after for _, after in script.played(rules))][-1]
        moves = [format_move(move) for move in legal_moves(rules, position)]
        move = data.draw(
            st.sampled_from([*moves * 6, "undo", "undo", "reload", "reload", "restart"])
        )
        script = replace(script, moves=(*script.moves, move))
    return script


def assert_agree(driver, rules, script):
    comparison = Comparison(driver, rules)
    assert [sighting.fault for sighting in comparison.play(script)[0].values()] == []
    assert comparison.positions == 1 + len(list(script.played(rules)))


@pytest.fixture(scope="module")
def driver(either_host):
    with driving(either_host, Rules()) as running:
        yield running


@settings(max_examples=40)
@given(DEALS, st.data())
def test_random_games_of_yukon(driver, number, data):
    script = Script(number, deal(Rules(), number), is_restored=False)
    assert_agree(driver, Rules(), random_game(data, Rules(), script))


@settings(max_examples=30)
@given(rule_sets(), DEALS, st.data())
def test_any_rules_from_the_deal_to_the_win(host, rules, number, data):
    script = Script(number, deal(rules, number), is_restored=False)
    with NodeSolver(rules) as solver:
        line = tuple(map(format_move, solver.solve(script.start, Limits(nodes=3000)).moves))
    with driving(host, rules) as driver:
        assert_agree(driver, rules, replace(script, moves=line))
        half_way = replace(script, moves=line[: len(line) * 2 // 3])
        assert_agree(driver, rules, random_game(data, rules, half_way))
