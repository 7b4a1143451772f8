"""Between positions and the boards that conformance/checking/board.js reads and writes."""

import re

from yukon_module.errors import YukonError
from yukon_module.game.cards import KING, RANK_LETTERS
from yukon_module.game.engine import foundation_piles
from yukon_module.game.notation import format_column, parse_position
from yukon_module.game.parts import side_piles
from yukon_module.game.position import PILE_KINDS, Position
from yukon_module.game.rules import Rules

Board = dict[str, list[list[str]]]
"""The `columns`, the `foundations` and each kind of side pile by its name, as lists of piles."""


def board_of(rules: Rules, position: Position) -> Board:
    board = {
        "columns": [list(format_column(column)) for column in position.columns],
        "foundations": [list(map(str, cards)) for cards in foundation_piles(rules, position)],
    }
    for kind, ids, _ in side_piles(rules):
        cards = kind.written(position.pile(kind.field))
        board[kind.name] = [cards[index :: len(ids)] for index in range(len(ids))]
    return board


def board_text(rules: Rules, board: Board) -> str:
    """Equal for two boards that differ only in which foundation or cell holds what."""
    homes = sorted(_foundation_text(rules, cards) for cards in board["foundations"] if cards)
    return _cards_in_play(board) + (f" (home: {', '.join(homes)})" if homes else "")


def position_of(rules: Rules, board: Board) -> Position | None:
    """None if the board is no position of these rules."""
    try:
        position = parse_position(rules, _cards_in_play(board))
    except YukonError:
        return None
    is_same = board_text(rules, board_of(rules, position)) == board_text(rules, board)
    return position if is_same else None


def unnumbered(step: str) -> str:
    """A module's move as the reference writes it, which does not number foundations or cells."""
    return re.sub(r">cell\d*$", ">C", re.sub(r">F\d+$", ">F", step))


def _cards_in_play(board: Board) -> str:
    words = " | ".join(" ".join(column) for column in board["columns"]).split()
    for key, kind in PILE_KINDS.items():
        piles = [" ".join(cards) for cards in board.get(kind.name, []) if cards]
        words += [f"{key}:", *sorted(piles)] if piles else []
    return " ".join(words)


def _foundation_text(rules: Rules, cards: list[str]) -> str:
    faces = [card.removesuffix("#2") for card in cards]
    if rules.goal == "runs":
        return "a run" if len(cards) == KING else " ".join(cards)
    in_order = [rank + faces[0][-1] for rank in RANK_LETTERS[: len(cards)]]
    return faces[-1] if faces == in_order else " ".join(cards)
