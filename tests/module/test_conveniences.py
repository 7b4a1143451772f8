"""Taps, Collect, the dead-end test and the reasons for a refusal."""

from hypothesis import given, settings
from hypothesis import strategies as st

from support.known import CIRCLING, FACE_UP_TRAP, NO_MOVE_DEAL
from support.modules import board, run_with_module
from support.strategies import column_rule_sets, small_positions
from yukon_module.checking.rules.boards import board_of, position_of
from yukon_module.game.notation import parse_position
from yukon_module.game.pruning import Pruning
from yukon_module.game.rules import Rules
from yukon_module.solving.node_solver import NodeSolver
from yukon_module.solving.solver import Limits

COLLECT = """
    return given.boards.map((board) => {
      const game = at(board);
      while (!game.won && game.autoCollectStep());
      return boardOf(game);
    });
"""


def test_a_tap_goes_home_else_rightwards_else_to_an_empty_column(host):
    script = """
        const game = at(given.board);
        const tap = (name) => game.tap(...find(game, name)) && find(game, name)[0].id;
        return ['JH', 'JH', 'JH', 'KH', 'KH', 'QS'].map(tap);
    """
    position = "KS QS | QD KD QH KH TH JH | | KC QC | | |"
    moved = run_with_module(host, script, board=board(position))
    assert moved == ["t3", "t0", "t3", "t2", False, "f0"]


def test_collect_takes_the_safe_cards_and_leaves_those_that_are_needed(host):
    # The buried Queen needs the King of spades, and in the trap an Ace needs the Two of hearts.
    boards = [board("-QH KH | KD QD JD | KS QS"), board(FACE_UP_TRAP)]
    ends = run_with_module(host, COLLECT, boards=boards)
    assert [position_of(Rules(), end) for end in ends] == [
        parse_position(Rules(), text) for text in ("-QH KH | | KS", FACE_UP_TRAP)
    ]


def test_collect_finishes_when_foundation_moves_alone_would(host):
    script = """
        return given.boards.map((board) => {
          const game = at(board);
          while (!game.won && game.autoCollectStep());
          return [game.won, game.moves];
        });
    """
    # The King of spades is on top, and a Queen that could land on it lies buried.
    boards = [board("-QH KS | KH"), board("-QH KS | JH KH")]
    assert run_with_module(host, script, boards=boards) == [[True, 3], [False, 0]]


def test_dead_ends(either_host):
    script = """
        const games = [new Yukon(given.deal).boot(), new Yukon(1).boot(), ...given.boards.map(at)];
        return games.map((game) => game.hasMoves());
    """
    boards = [board(CIRCLING), board("|")]
    answers = run_with_module(either_host, script, deal=NO_MOVE_DEAL, boards=boards)
    assert answers == [False, True, False, True]


def test_putting_a_card_back_home_is_no_progress(host):
    rules = Rules(take_back=True, face_down=(0,) * 4, face_up=(13,) * 4)
    script = """
        const game = at(given.board);
        return [game.tap(...find(game, 'TD')), game.undo(), game.hasMoves()];
    """
    # The Ten of diamonds can come down onto the black Jack and go back. Nothing else can move.
    stuck = board("-TS -QS JS | -JH -QH KH | -JC -QC KC | -JD -QD -KS KD", rules)
    assert run_with_module(host, script, rules=rules, board=stuck) == [True, True, False]


def test_a_refusal_gives_the_rule(host):
    script = """
        const game = at(given.board);
        const why = (name, to) => game.blockReason(...find(game, name), game.pile(to));
        return ['JH t1', 'JH t2', 'KH f1', 'KS t2', 'KH t2'].map((move) => why(...move.split(' ')));
    """
    position = board("-KS KH JH | QH KD")
    assert run_with_module(host, script, rules=Rules(build="same-suit"), board=position) == [
        "J♥\ufe0e needs Q♥\ufe0e.",
        "Only a King can enter an empty column. J♥\ufe0e needs Q♥\ufe0e.",
        "K♥\ufe0e needs Q♥\ufe0e on the foundation first.",
        "That card is face down. Move the cards on it first.",
        "",
    ]


def test_a_tap_never_depends_on_the_hidden_cards(host):
    script = """
        const taps = (game) => game.tableau.flatMap((pile) =>
          pile.cards.map((_, idx) => game.autoTarget(pile, idx)?.id ?? null));
        return given.deals.map((deal) => {
          const game = new Yukon(deal).boot();
          const [before, snap] = [taps(game), game.snapshot()];
          const hidden = snap.p.flat().filter((name) => name[0] === '-');
          const p = snap.p.map((names) => names.map((n) => (n[0] === '-' ? hidden.pop() : n)));
          game.restore({ ...snap, p });
          return [before, taps(game)];
        });
    """
    for before, after in run_with_module(host, script, deals=list(range(1, 101))):
        assert any(before)
        assert after == before


@settings(max_examples=6)
@given(column_rule_sets(), st.data())
def test_collect_leaves_no_safe_card_and_never_costs_the_game_under_any_rules(host, rules, data):
    starts = [
        parse_position(rules, "KS | KH"),
        *(data.draw(small_positions(rules)) for _ in range(8)),
    ]
    boards = run_with_module(
        host, COLLECT, rules=rules, boards=[board_of(rules, it) for it in starts]
    )
    ends = [position_of(rules, each) for each in boards]
    assert not any(map(Pruning(rules).safe_move, ends))
    with NodeSolver(rules) as solver:
        for pair in zip(starts, ends, strict=True):
            verdicts = [solver.solve(it, Limits(nodes=10**5, pruning=False)).verdict for it in pair]
            assert verdicts != ["won", "lost"]


def test_by_default_the_columns_grow_rightwards_with_the_foundations_at_the_right(host):
    script = """
        const game = new Yukon(1).boot();
        const layouts = ['portrait', 'landscape'].map((orient) => game.layout(orient));
        return [game.tableau.map((pile) => pile.size), layouts];
    """
    sizes, (portrait, landscape) = run_with_module(host, script)
    assert sizes == [1, 6, 7, 8, 9, 10, 11]
    for layout in (portrait, landscape):
        assert layout["hand"] == "right"
        assert [layout["piles"][f"t{i}"]["x"] for i in range(7)] == list(range(7))
    assert [portrait["piles"][f"f{i}"] for i in range(4)] == [{"x": x, "y": 0} for x in range(3, 7)]
    assert all(landscape["piles"][f"f{i}"]["x"] > 7 for i in range(4))
