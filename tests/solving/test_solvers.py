"""Every win here is also replayed in the reference engine, by `Solver.solve` itself.

The sweeps that need no Python are in test_solver_proof.py.
"""

import tracemalloc
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.known import CIRCLING, FACE_UP_TRAP, NO_MOVE_DEAL, TWOS_TRAP_DEALS, read_table
from support.strategies import column_rule_sets, small_positions
from yukon_module.game.cards import DECK
from yukon_module.game.deal import deal
from yukon_module.game.engine import IllegalMoveError, play, replay
from yukon_module.game.notation import parse_move, parse_position
from yukon_module.game.position import Column, Position
from yukon_module.game.rules import Rules
from yukon_module.solving.engines import Engine
from yukon_module.solving.node_solver import NodeSolver
from yukon_module.solving.python_solver import PythonSolver
from yukon_module.solving.solver import MEGABYTE, Limits

YUKON = Rules()
VERDICTS = {int(row["deal"]): row["verdict"] for row in read_table("verdicts.tsv")}
HARD_DEAL = 636


@pytest.fixture(scope="module")
def fast():
    with NodeSolver(YUKON) as solver:
        yield solver


@pytest.fixture(scope="module", params=list(Engine))
def solver(request):
    with request.param.solver(YUKON) as each:
        yield each


def undecided_among(solver, deals, nodes):
    verdicts = {
        n: solver.solve(deal(YUKON, n), Limits(nodes), shorten=False).verdict for n in deals
    }
    assert [n for n in deals if {verdicts[n], VERDICTS[n]} == {"won", "lost"}] == []
    return [n for n in deals if verdicts[n] == "unknown"]


def test_the_fast_solver_agrees_with_the_known_verdicts(fast):
    assert undecided_among(fast, range(1, 201), 20000) == []


def test_the_fast_solver_decides_every_known_deal(fast):
    assert undecided_among(fast, range(1, 10001), 2000000) == []


def test_the_reference_solver_agrees_with_the_known_verdicts():
    undecided = undecided_among(PythonSolver(YUKON), range(1, 501), 3000)
    assert len(undecided) <= 75
    assert len([number for number in undecided if number <= 10]) <= 2


def test_the_trap_positions(solver):
    def verdict(position):
        return solver.solve(position, Limits(nodes=30000)).verdict

    trap = parse_position(YUKON, FACE_UP_TRAP)
    assert verdict(trap) == "won"
    assert verdict(play(YUKON, trap, parse_move("2H>F"))) == "lost"
    assert verdict(parse_position(YUKON, CIRCLING)) == "lost"
    assert verdict(deal(YUKON, NO_MOVE_DEAL)) == "lost"


@pytest.mark.parametrize("number", TWOS_TRAP_DEALS)
def test_a_two_is_kept_for_an_ace_to_land_on(solver, number):
    assert solver.solve(deal(YUKON, number), Limits(nodes=30000)).verdict == "won"


def test_a_node_budget_gives_the_same_answer_and_is_never_a_loss(solver):
    for number, verdict in ((2, "won"), (HARD_DEAL, "unknown")):
        first, second = (solver.solve(deal(YUKON, number), Limits(nodes=700)) for _ in range(2))
        assert first[:3] == second[:3]
        assert (first.verdict, first.nodes <= 700) == (verdict, True)


def test_the_memory_cap_stops_a_search(solver):
    limits = Limits(nodes=10**7, max_bytes=MEGABYTE, pruning=False)
    solution = solver.solve(deal(YUKON, HARD_DEAL), limits)
    assert (solution.verdict, solution.nodes < 30000) == ("unknown", True)


def test_the_reference_solver_keeps_within_its_cap():
    solver, cap = PythonSolver(YUKON), 8 * MEGABYTE
    tracemalloc.start()
    solver.solve(deal(YUKON, HARD_DEAL), Limits(max_bytes=cap, pruning=False))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert cap / 4 < peak < cap


def test_no_move_of_a_line_could_be_left_out(fast):
    for number in (1, 2, 848):
        start = deal(YUKON, number)
        line = fast.solve(start, Limits(nodes=10**5)).moves
        assert line
        for index in range(len(line) - 1):
            try:
                assert not replay(YUKON, start, line[:index] + line[index + 1 :]).is_won
            except IllegalMoveError:
                continue


def test_both_solvers_agree_with_unpruned_search_under_any_rules(solver_for):
    @settings(max_examples=200)
    @given(column_rule_sets(), st.data())
    def check(rules, data):
        plain = PythonSolver(rules)
        fast = solver_for(rules)
        for _ in range(3):
            position = data.draw(small_positions(rules))
            truth = plain.solve(position, Limits(nodes=1500, pruning=False)).verdict
            others = [
                plain.solve(position, Limits(nodes=1500)).verdict,
                fast.solve(position, Limits(nodes=10**5)).verdict,
                fast.solve(position, Limits(nodes=10**5, pruning=False)).verdict,
            ]
            assert not {"won", "lost"} <= {truth, *others}
            assert truth == "unknown" or set(others[1:]) == {truth}

    check()


def crowded_position(random, rules):
    """Few columns for the cards, so that many such positions are lost."""
    home = {suit: random.randint(5, 9) for suit in "SHDC"}
    cards = [card for card in DECK if card.rank > home[card.suit]]
    random.shuffle(cards)
    stacks = [tuple(cards[i :: rules.column_count]) for i in range(rules.column_count)]
    cuts = [random.randrange(len(stack)) for stack in stacks]
    return Position.of(Column(s[:cut], s[cut:]) for s, cut in zip(stacks, cuts, strict=True))


@pytest.mark.parametrize("take_back", [False, True])
@pytest.mark.parametrize(
    "rule",
    [
        {},
        {"build": "same-suit"},
        {"build": "same-suit", "direction": "up-or-down"},
        {"empty": "any"},
    ],
    ids=str,
)
def test_pruning_keeps_the_verdict_of_crowded_positions(rule, take_back):
    rules = Rules(face_down=(0,) * 4, face_up=(13,) * 4, take_back=take_back, **rule)
    random, seen, plain = Random(1), set(), PythonSolver(rules)
    with NodeSolver(rules) as fast:
        for _ in range(2000):
            position = crowded_position(random, rules)
            verdicts = {
                fast.solve(position, Limits(nodes=5000, pruning=False)).verdict,
                fast.solve(position, Limits(nodes=5000)).verdict,
                plain.solve(position, Limits(nodes=100)).verdict,
            }
            assert not {"won", "lost"} <= verdicts, position
            seen |= verdicts
    assert {"won", "lost"} <= seen
