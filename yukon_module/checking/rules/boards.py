"""Between positions and the boards that conformance/checking/board.js reads and writes."""

from typing import Any

from yukon_module.errors import YukonError
from yukon_module.game.cards import SUITS, Card
from yukon_module.game.notation import format_position, parse_position
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules

Board = dict[str, Any]


def board_of(position: Position) -> Board:
    columns = [column.split() for column in format_position(position).split("|")]
    foundations = [
        [str(Card(suit, rank)) for rank in range(1, position.home_rank(suit) + 1)] for suit in SUITS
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
    in_order = [rank + cards[0][-1] for rank in "A23456789TJQK"[: len(cards)]]
    return cards[-1] if cards == in_order else " ".join(cards)
