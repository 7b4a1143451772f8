"""Cards, positions and moves as text. Parsing is lenient; formatting gives one spelling."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

from yukon_module.errors import OptionError, YukonError
from yukon_module.game.cards import DECK, KING, RANK_LETTERS, Card
from yukon_module.game.position import Column, Move, Position
from yukon_module.game.rules import Rules

# Suit symbols and typographic dashes become plain; invisible marks go.
_PLAIN = str.maketrans("♠♥♦♣♤♡♢♧−–—‐", "SHDCSHDC----", "\ufeff\ufe0e\ufe0f\u200b")


@lru_cache(maxsize=256)
def parse_card(text: str) -> Card:
    match = re.fullmatch(r"([A2-9TJQK])([SHDC])", plain(text).replace("10", "T"))
    if not match:
        raise YukonError(f"{text[:20]!r} is not a card; write rank and suit, as in AS, 10H or QD.")
    return Card(match[2], RANK_LETTERS.index(match[1]) + 1)


def format_move(move: Move) -> str:
    return f"{move.card}>{'F' if move.to is None else move.to + 1}"


def parse_move(text: str) -> Move:
    match = re.fullmatch(r"(\S+)\s*>\s*(F|[1-9][0-9]?)", plain(text).strip())
    if not match:
        raise YukonError(f"{text[:20]!r} is not a move; write it as in AD>3 or AD>F.")
    return Move(parse_card(match[1]), None if match[2] == "F" else int(match[2]) - 1)


def format_column(column: Column) -> tuple[str, ...]:
    return (*(f"-{card}" for card in column.face_down), *map(str, column.face_up))


def format_position(position: Position) -> str:
    words = [word for column in position.columns for word in (*format_column(column), "|")]
    return " ".join(words[:-1])


def parse_position(rules: Rules, text: str) -> Position:
    """A valid position with the rules' number of columns; those left out are empty."""
    parts = _split_columns(plain(text), rules.column_count)
    columns = [_parse_column(number, part) for number, part in enumerate(parts, 1)]
    _check_cards([card for column in columns for card in column.cards])
    return Position.of(columns + [Column()] * (rules.column_count - len(columns)))


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).upper()


def _split_columns(text: str, count: int) -> list[str]:
    if not text.strip():
        raise YukonError("The position is empty; list its columns, separated by | or by lines.")
    parts = text.split("|")
    # When the bars alone give every column, a line break is only wrapping.
    if len(parts) != count:
        parts = re.split(r"\s*?\|\s*|\n", text.rstrip().replace("\r\n", "\n"))
    for index in reversed(range(len(parts))):
        if len(parts) > count and not parts[index].strip():
            del parts[index]
    if len(parts) > count:
        raise OptionError(
            f"The position has {len(parts)} columns but these rules have {count}",
            "check the separators, or choose other rules",
            "check the separators, or choose the game with --rules",
        )
    return parts


def _parse_column(number: int, text: str) -> Column:
    face_down: list[Card] = []
    face_up: list[Card] = []
    for word in re.findall(r"[^\s,;]+", re.sub(r"<(\w+)>", r" -\1 ", text)):
        card = parse_card(word.removeprefix("-") or word)
        if not word.startswith("-"):
            face_up.append(card)
        elif face_up:
            raise YukonError(
                f"{card} lies face down on a face-up card in column {number}; "
                "list each column bottom card first."
            )
        else:
            face_down.append(card)
    if face_down and not face_up:
        raise YukonError(f"{face_down[-1]} tops column {number}, so it is face up; write it bare.")
    return Column(tuple(face_down), tuple(face_up))


def _check_cards(cards: list[Card]) -> None:
    if repeated := [card for card, count in Counter(cards).items() if count > 1]:
        raise YukonError(f"The position lists {_listed(repeated)} more than once; keep one.")
    lowest = {card.suit: card.rank for card in sorted(cards, reverse=True)}
    missing = [c for c in DECK if c.rank > lowest.get(c.suit, KING) and c not in cards]
    if missing:
        raise YukonError(
            f"The position is missing {_listed(missing)}, which cannot be on a foundation while "
            "a lower card of the suit is in a column; add what is missing."
        )


def _listed(cards: list[Card]) -> str:
    return ", ".join(map(str, cards))
