"""Taps, Collect, the dead-end test and the reasons for a refusal."""

from support.known import CIRCLING, FACE_UP_TRAP, NO_MOVE_DEAL
from support.modules import board, run_with_module
from yukon_module.game.rules import Rules


def test_a_tap_goes_home_else_rightwards_else_to_an_empty_column(host):
    script = """
        const game = at(given.board);
        const tap = (name) => game.tap(...find(game, name)) && find(game, name)[0].id;
        return ['JH', 'JH', 'JH', 'KH', 'KH', 'QS'].map(tap);
    """
    position = "KS QS | QD KD QH KH TH JH | | KC QC | | |"
    moved = run_with_module(host, script, board=board(position))
    assert moved == ["t3", "t0", "t3", "t2", False, "f0"]


def test_collect_leaves_a_two_that_an_ace_needs(host):
    script = "const game = at(given.board); return [game.autoCollectStep(), game.moves];"
    assert run_with_module(host, script, board=board(FACE_UP_TRAP)) == [False, 0]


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
        "J♥\ufe0e cannot go on K♦\ufe0e. "
        "It needs a card that is one rank higher and of the same suit.",
        "Only a King can enter an empty column.",
        "Only a column's top card can go to a foundation.",
        "That card is face down. Move the cards on it first.",
        "",
    ]
