"""What a rules file may say."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, create_model

from yukon_module.errors import YukonError
from yukon_module.game.cards import TWO_DECKS
from yukon_module.game.rules import Build, Direction, Empty, Goal, Moved, Rules, Stock
from yukon_module.generating.reserved_ids import why_reserved
from yukon_module.generating.schema import NO_SUCH_RULE, Choice, Table, plain_word, validated
from yukon_module.generating.senseless_rules import why_senseless

MIN_COLUMNS, MAX_COLUMNS = 4, 10
MAX_PASSES = 99
_YUKON = Rules()


def _as_id(value: object) -> object:
    return plain_word(value) if isinstance(value, str) else value


def _whole(least: int, most: int) -> object:
    allowed = f"a whole number from {least} to {most}"
    return Annotated[int, Field(ge=least, le=most, description=allowed)]


def _text(least: int, most: int, pattern: str | None = None) -> object:
    allowed = f"text of {f'{least} to' if least else 'up to'} {most} characters"
    return Annotated[str, Field(pattern=pattern, max_length=most, description=allowed)]


_Id = Annotated[
    str,
    BeforeValidator(_as_id),
    Field(
        pattern=r"^[a-z][a-z0-9]*(-[a-z0-9]+)*$",
        max_length=40,
        description="safe as a file name and a class name: up to 40 letters a to z, digits and "
        'hyphens, starting with a letter, such as "my-yukon"',
    ),
]
_Counts = Annotated[
    list[Annotated[int, Field(ge=0, le=len(TWO_DECKS))]],
    Field(
        min_length=MIN_COLUMNS,
        max_length=MAX_COLUMNS,
        description=f"a list of whole numbers from 0 to {len(TWO_DECKS)}, one for each of "
        f"{MIN_COLUMNS} to {MAX_COLUMNS} columns",
    ),
]
_Passes = Annotated[
    Annotated[int, Field(ge=1, le=MAX_PASSES)] | Literal["unlimited"],
    Choice,
    Field(description=f'a whole number from 1 to {MAX_PASSES}, or "unlimited"'),
]
_Switch = Annotated[bool, Field(description="true or false, without quotes")]
_MOST_POINTS = 10**6


class Key(NamedTuple):
    field: str
    """Of Rules, which has its default."""
    allowed: object
    """A type for pydantic."""
    comment: str = ""
    """For the file that `yukon rules` prints."""


KEYS = {
    "id": Key(
        "id",
        _Id,
        "The host's game id and the module's file name. A game of your own needs an id of its own.",
    ),
    "name": Key("name", _text(1, 200, r"\S")),
    "description": Key(
        "description",
        _text(0, 1000),
        "Your own words on the game. If empty, the rules describe it.",
    ),
    "deal.decks": Key(
        "decks",
        Annotated[int, Field(ge=1, le=2, description="1 or 2")],
        "1 or 2. Each deck has four foundations.",
    ),
    "deal.face_down": Key(
        "face_down",
        _Counts,
        "One number for each of 4 to 10 columns, left to right. Every column has a face-up card.\n"
        "Any cards that the other piles do not take must go to a stock.",
    ),
    "deal.face_up": Key("face_up", _Counts),
    "tableau.build": Key(
        "build",
        Annotated[Build, Choice],
        "Suits that may lie on each other: alternate-colour, same-suit, other-suit or any-suit.",
    ),
    "tableau.direction": Key(
        "direction", Annotated[Direction, Choice], "The ranks: down or up-or-down."
    ),
    "tableau.empty": Key(
        "empty", Annotated[Empty, Choice], "What may enter an empty column: king, any or none."
    ),
    "tableau.wrap": Key("wrap", _Switch, "Whether a King also counts as one below an Ace."),
    "tableau.move": Key(
        "move",
        Annotated[Moved, Choice],
        "What moves together. block: a face-up card with all that lies on it. sequence: only\n"
        "cards that each fit on the one before. card: the top card alone.",
    ),
    "cells.count": Key("cells", _whole(0, 4), "0 to 4. Each holds one card, face up."),
    "cells.dealt": Key("cells_dealt", _Switch, "Whether each starts with a card."),
    "cells.refill": Key("cells_refill", _Switch, "Whether a card may be put in a cell."),
    "reserve.count": Key(
        "reserve",
        _whole(0, 52),
        "0 to 52 cards in one pile, dealt after the cells. Only its top card is face up.",
    ),
    "stock.to": Key(
        "stock", Annotated[Stock, Choice], "Where it deals to: none, columns or waste."
    ),
    "stock.draw": Key(
        "draw",
        Annotated[int, Field(ge=1, le=3, description="1 or 3")],
        'For a waste: 1 or 3 cards at a time, and how many times through, or "unlimited".',
    ),
    "stock.passes": Key("passes", _Passes),
    "foundation.goal": Key(
        "goal",
        Annotated[Goal, Choice],
        "cards: one at a time, from Ace to King. runs: a run from King down to Ace leaves whole.\n"
        "runs-in-place: nothing leaves, and every card must be in a run.",
    ),
    "foundation.take_back": Key(
        "take_back", _Switch, "Whether a foundation's top card may come back to a column."
    ),
    "score.start": Key("start_points", _whole(-_MOST_POINTS, _MOST_POINTS), "It may be negative."),
    "score.foundation": Key(
        "foundation_points",
        _whole(0, _MOST_POINTS),
        "For a card that goes to a foundation. Taking it back costs the same.",
    ),
    "score.reveal": Key("reveal_points", _whole(0, _MOST_POINTS), "For turning a card face up."),
    "score.move": Key(
        "move_points",
        _whole(-_MOST_POINTS, _MOST_POINTS),
        "For each move, a deal from the stock included. It is usually negative.",
    ),
}
"""Every key of a rules file but `base`, in the order in which it is printed."""


def _file_model() -> type[Table]:
    """Only the keys that a file gives are read from it, so its defaults are never used."""
    base = Annotated[str, Field(description='a preset\'s id in quotes, such as "scorpion"')]
    tables: dict[str, dict[str, Any]] = {"": {"base": (base, None)}}
    for path, key in KEYS.items():
        section, _, name = path.rpartition(".")
        tables.setdefault(section, {})[name] = (key.allowed, None)
    top = tables.pop("")
    for section, keys in tables.items():
        top[section] = (create_model(section, __base__=Table, **keys), None)
    return create_model("File", __base__=Table, **top)


_File = _file_model()


def validate_rules(document: dict[str, Any], preset: Callable[[str], Rules]) -> Rules:
    """`preset` gives the rules that `base` names."""
    given = validated(_File, document, NO_SUCH_RULE).model_dump(exclude_unset=True)
    base = preset(given.pop("base")) if "base" in given else _YUKON
    values: dict[str, Any] = {}
    for name, entry in given.items():
        table = entry if isinstance(entry, dict) else {"": entry}
        for key, value in table.items():
            field = KEYS[f"{name}.{key}".rstrip(".")].field
            values[field] = tuple(value) if isinstance(value, list) else value
    rules = replace(_without_leftovers(replace(base, **values)), **values)
    if reason := why_senseless(rules):
        raise YukonError(reason)
    if reason := why_reserved(rules):
        raise YukonError(f'id "{rules.id}" is {reason}; choose another, such as "my-{rules.id}".')
    return rules


def _without_leftovers(rules: Rules) -> Rules:
    """A file that drops one of its base's rules also drops the details of that rule."""
    if rules.stock != "waste":
        rules = replace(rules, draw=1, passes=1)
    if not rules.cells:
        rules = replace(rules, cells_dealt=False, cells_refill=True)
    return rules if rules.goal == "cards" else replace(rules, take_back=False)
