"""The greedy player: a baseline that looks no further than one move."""

from yukon_module.game.engine import legal_moves, play
from yukon_module.game.position import DEAL, PILE_KINDS, Move, Position
from yukon_module.game.rules import Rules


def play_greedily(rules: Rules, position: Position) -> tuple[Position, int]:
    """Where the player stops, and after how many moves."""
    count = 0
    while move := _greedy_move(rules, position):
        position, count = play(rules, position, move), count + 1
    return position, count


def _greedy_move(rules: Rules, position: Position) -> Move | None:
    """The first move home, else the first that turns a card or puts a whole column on a card.

    With none of those, it plays the top card of a stack, such as the waste, to a column, or
    deals while the stock lasts.
    """
    moves = legal_moves(rules, position)
    if home := next((move for move in moves if move.to is None), None):
        return home
    lowest_face_up = {column.face_up[0]: column for column in position.columns if column.face_up}
    to_columns = [(move, move.to) for move in moves if move.to is not None and move.to >= 0]
    for move, to in to_columns:
        source = lowest_face_up.get(move.card)
        if source and (source.face_down or position.columns[to].top):
            return move
    stacked = [card for field in PILE_KINDS if field != "cells" for card in position.pile(field)]
    from_stack = (move for move, _ in to_columns if move.card in stacked)
    return next(from_stack, DEAL if position.stock else None)
