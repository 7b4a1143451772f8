"""Cards, positions and moves as text. Parsing is lenient; formatting gives one spelling."""

import re
import unicodedata
from functools import lru_cache

from yukon_module.errors import OptionError, YukonError
from yukon_module.game.cards import RANK_LETTERS, Card
from yukon_module.game.position import CELL, DEAL, PILE_KINDS, Column, Move, Position
from yukon_module.game.rules import Rules
from yukon_module.game.validity import OtherPiles, checked

# Suit symbols and typographic dashes become plain; invisible marks go.
_PLAIN = str.maketrans("♠♥♦♣♤♡♢♧−–—‐", "SHDCSHDC----", "\ufeff\ufe0e\ufe0f\u200b")

PILE_LABELS = "|".join([*(kind.name.upper() for kind in PILE_KINDS.values()), "PASS"])
_PILE_LABEL = re.compile(rf"\b(?:FREE ?)?({PILE_LABELS})S?\s*:")
_PLACES = {"F": None, "C": CELL}


@lru_cache(maxsize=256)
def parse_card(text: str) -> Card:
    match = re.fullmatch(r"([A2-9TJQK])([SHDC])(#[12])?", plain(text).replace("10", "T"))
    if not match:
        raise YukonError(f"{text[:20]!r} is not a card; write rank and suit, as in AS, 10H or QD.")
    return Card(match[2], RANK_LETTERS.index(match[1]) + 1, int(match[3] == "#2"))


def format_move(move: Move) -> str:
    if move == DEAL:
        return "deal"
    return f"{move.card}>{'F' if move.to is None else 'C' if move.to == CELL else move.to + 1}"


def parse_move(text: str) -> Move:
    if plain(text).strip() == "DEAL":
        return DEAL
    match = re.fullmatch(r"(\S+)\s*>\s*([FC]|[1-9][0-9]?)", plain(text).strip())
    if not match:
        raise YukonError(f"{text[:20]!r} is not a move; write it as in AD>3, AD>F, AD>C or deal.")
    return Move(
        parse_card(match[1]), int(match[2]) - 1 if match[2].isdigit() else _PLACES[match[2]]
    )


def format_column(column: Column) -> tuple[str, ...]:
    return (*(f"-{card}" for card in column.face_down), *map(str, column.face_up))


def format_other_piles(position: Position) -> list[str]:
    """Such as "stock: -7H -2C", for each that has something to say."""
    piles = {field: kind.written(position.pile(field)) for field, kind in PILE_KINDS.items()}
    piles["pass"] = [str(position.pass_number)] if position.pass_number > 1 else []
    return [f"{label}: {' '.join(words)}" for label, words in piles.items() if words]


def format_position(position: Position) -> str:
    words = [word for column in position.columns for word in (*format_column(column), "|")]
    return " ".join(words[:-1] + format_other_piles(position))


def split_other_piles(text: str) -> tuple[str, str]:
    """The columns, and the labelled piles that follow them. The text must be plain."""
    label = _PILE_LABEL.search(text)
    return (text[: label.start()], text[label.start() :]) if label else (text, "")


def parse_position(rules: Rules, text: str) -> Position:
    """A valid position with the rules' number of columns; those left out are empty."""
    text, others = split_other_piles(plain(text))
    parts = _split_columns(text if text.strip() or not others else "|", rules.column_count)
    columns = [_parse_column(number, part) for number, part in enumerate(parts, 1)]
    columns += [Column()] * (rules.column_count - len(columns))
    return checked(rules, tuple(columns), _parse_other_piles(others))


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).upper()


def _split_columns(text: str, count: int) -> list[str]:
    if not text.strip():
        raise YukonError("The position is empty; list its columns, separated by | or by lines.")
    parts = text.split("|")
    # When the bars alone give every column, a line break is only wrapping.
    if len(parts) != count:
        parts = re.split(r"(?<!\s)\s+\|\s*|\|\s*|\n", text.rstrip().replace("\r\n", "\n"))
    blank = [index for index, part in enumerate(parts) if not part.strip()]
    dropped = set(blank[::-1][: max(0, len(parts) - count)])
    parts = [part for index, part in enumerate(parts) if index not in dropped]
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


def _parse_other_piles(text: str) -> OtherPiles:
    _, *pairs = _PILE_LABEL.split(text)
    piles: dict[str, list[str]] = {}
    for label, listed in zip(pairs[::2], pairs[1::2], strict=True):
        if label in piles:
            raise YukonError(f"The position has {label.lower()}: twice; keep one.")
        if "|" in listed:
            raise YukonError(f"A column follows {label.lower()}:; list the columns first.")
        piles[label] = re.findall(r"[^-<>\s,;]+", listed)
    cards = {
        field: tuple(map(parse_card, piles.get(kind.name.upper(), ())))
        for field, kind in PILE_KINDS.items()
    }
    number = " ".join(piles.get("PASS", "1"))
    if not re.fullmatch(r"[1-9][0-9]{0,3}", number):
        raise YukonError(f"The pass is {number[:20]!r}; give a whole number from 1.")
    return OtherPiles(cards, int(number))
