"""The search for cells, a stock, runs and two decks, against the reference with no pruning."""

from collections import Counter
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from support.strategies import late_position, rule_sets
from yukon_module.game.deal import deal
from yukon_module.game.engine import play
from yukon_module.game.notation import format_position
from yukon_module.generating.rules_file import load_rules
from yukon_module.solving.node_solver import NodeSolver
from yukon_module.solving.python_solver import PythonSolver
from yukon_module.solving.solver import Limits


def test_no_verdict_differs_from_an_unpruned_search(solver_for):
    examples, agreed = 300, Counter()

    @settings(max_examples=examples, phases=[Phase.generate])
    @given(rule_sets(), st.integers())
    def agree(rules, seed):
        random = Random(seed)
        solver = solver_for(rules)
        for count in range(12):
            position = late_position(rules, random)
            verdict = solver.solve(position, Limits(nodes=3000)).verdict
            # A win has been replayed, so only a loss needs the slower engine.
            others = [(solver, 10000), (PythonSolver(rules), 100)]
            for other, nodes in others if verdict == "lost" else others[: count % 2]:
                its = other.solve(position, Limits(nodes=nodes, pruning=False)).verdict
                assert {verdict, its} != {"won", "lost"}, format_position(position)
                agreed[verdict] += its == verdict

    agree()
    assert min(agreed["won"], agreed["lost"]) >= examples


def assert_no_win_is_pruned(rules, numbers, solver_for):
    """Returns how many wins it followed."""
    wins = 0
    solver = solver_for(rules)
    for position in (deal(rules, number) for number in numbers):
        line = solver.solve(position, Limits(nodes=2000, pruning=False), shorten=False).moves
        wins += bool(line)
        for move in line[:40]:
            verdict = solver.solve(position, Limits(nodes=20), shorten=False).verdict
            assert verdict != "lost", format_position(position)
            position = play(rules, position, move)
    return wins


@pytest.mark.parametrize("preset", ["scorpion", "three-blind-mice", "australian", "yukon-kings"])
def test_no_position_on_an_unpruned_win_is_called_lost(preset, solver_for):
    assert assert_no_win_is_pruned(load_rules(preset), range(1, 201), solver_for) > 0


def test_nor_under_any_other_rules(solver_for):
    @settings(max_examples=150, phases=[Phase.generate])
    @given(rule_sets())
    def follow(rules):
        assert_no_win_is_pruned(rules, range(1, 7), solver_for)

    follow()


def test_the_twins_search_is_right_where_runs_stay_in_place():
    rules, random, agreed = load_rules("yukon-kings"), Random(1), Counter()
    with NodeSolver(rules) as solver:
        for _ in range(2000):
            position = late_position(rules, random)
            verdict = solver.solve(position, Limits(nodes=3000)).verdict
            if verdict == "lost":
                agreed[solver.solve(position, Limits(nodes=5000, pruning=False)).verdict] += 1
    assert (agreed["won"], agreed["lost"] > 0) == (0, True)
