"""Between positions and the boards that conformance/checking/board.js reads and writes."""

from yukon_module.errors import YukonError
from yukon_module.game.cards import RANK_LETTERS, SUITS
from yukon_module.game.notation import format_column, parse_position
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules

Board = dict[str, list[list[str]]]
"""The `columns` and the `foundations`, each a list of cards in the notation."""


def board_of(position: Position) -> Board:
    columns = [list(format_column(column)) for column in position.columns]
    foundations = [
        [rank + suit for rank in RANK_LETTERS[: position.home_rank(suit)]] for suit in SUITS
    ]
    return {"columns": columns, "foundations": foundations}


def board_text(board: Board) -> str:
    """Equal for two boards that differ only in which foundation holds which suit."""
    columns = " ".join(" | ".join(" ".join(column) for column in board["columns"]).split())
    homes = sorted(_foundation_text(cards) for cards in board["foundations"] if cards)
    return f"{columns} (home: {', '.join(homes)})" if homes else columns


def position_of(rules: Rules, board: Board) -> Position | None:
    """None if the board is no position of these rules."""
    try:
        position = parse_position(rules, " | ".join(" ".join(cards) for cards in board["columns"]))
    except YukonError:
        return None
    return position if board_text(board_of(position)) == board_text(board) else None


def _foundation_text(cards: list[str]) -> str:
    in_order = [rank + cards[0][-1] for rank in RANK_LETTERS[: len(cards)]]
    return cards[-1] if cards == in_order else " ".join(cards)
