"""What a rules file may say."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from yukon_module.errors import YukonError
from yukon_module.game.cards import TWO_DECKS
from yukon_module.game.rules import Build, Direction, Empty, Goal, Rules, Stock
from yukon_module.generating.reserved_ids import why_reserved
from yukon_module.generating.schema import NO_SUCH_RULE, Choice, Table, plain_word, validated
from yukon_module.generating.senseless_rules import why_senseless

MIN_COLUMNS, MAX_COLUMNS = 4, 10
MAX_PASSES = 99
_YUKON = Rules()


def _as_id(value: object) -> object:
    return plain_word(value) if isinstance(value, str) else value


_Counts = Annotated[
    list[Annotated[int, Field(ge=0, le=len(TWO_DECKS))]],
    Field(
        min_length=MIN_COLUMNS,
        max_length=MAX_COLUMNS,
        description=f"a list of whole numbers from 0 to {len(TWO_DECKS)}, one for each of "
        f"{MIN_COLUMNS} to {MAX_COLUMNS} columns",
    ),
]
_Points = Annotated[int, Field(ge=0, le=10**6, description="a whole number from 0 to 1000000")]
_Switch = Annotated[bool, Field(description="true or false, without quotes")]


class _Deal(Table):
    decks: int = Field(default=1, ge=1, le=2, description="1 or 2")
    face_down: _Counts = Field(default=list(_YUKON.face_down))
    face_up: _Counts = Field(default=list(_YUKON.face_up))


class _Tableau(Table):
    build: Annotated[Build, Choice] = _YUKON.build
    direction: Annotated[Direction, Choice] = _YUKON.direction
    empty: Annotated[Empty, Choice] = _YUKON.empty
    wrap: _Switch = _YUKON.wrap


class _Cells(Table):
    count: int = Field(default=0, ge=0, le=4, description="a whole number from 0 to 4")
    dealt: _Switch = _YUKON.cells_dealt
    refill: _Switch = _YUKON.cells_refill


class _Stock(Table):
    to: Annotated[Stock, Choice] = _YUKON.stock
    draw: int = Field(default=1, ge=1, le=3, description="1 or 3")
    passes: Annotated[Annotated[int, Field(ge=1, le=MAX_PASSES)] | Literal["unlimited"], Choice] = (
        Field(default=1, description=f'a whole number from 1 to {MAX_PASSES}, or "unlimited"')
    )


class _Foundation(Table):
    goal: Annotated[Goal, Choice] = _YUKON.goal
    take_back: _Switch = _YUKON.take_back


class _Score(Table):
    start: int = Field(
        default=0, ge=-(10**6), le=10**6, description="a whole number from -1000000 to 1000000"
    )
    foundation: _Points = _YUKON.foundation_points
    reveal: _Points = _YUKON.reveal_points


class _File(Table):
    base: str = Field(default=_YUKON.id, description='a preset\'s id in quotes, such as "scorpion"')
    id: Annotated[str, BeforeValidator(_as_id)] = Field(
        default=_YUKON.id,
        pattern=r"^[a-z][a-z0-9]*(-[a-z0-9]+)*$",
        max_length=40,
        description="safe as a file name and a class name: up to 40 letters a to z, digits and "
        'hyphens, starting with a letter, such as "my-yukon"',
    )
    name: str = Field(
        default=_YUKON.name,
        pattern=r"\S",
        max_length=200,
        description="text of 1 to 200 characters",
    )
    deal: _Deal = _Deal()
    tableau: _Tableau = _Tableau()
    cells: _Cells = _Cells()
    stock: _Stock = _Stock()
    foundation: _Foundation = _Foundation()
    score: _Score = _Score()


FIELDS = {
    "deal.decks": "decks",
    "deal.face_down": "face_down",
    "deal.face_up": "face_up",
    "tableau.build": "build",
    "tableau.direction": "direction",
    "tableau.empty": "empty",
    "tableau.wrap": "wrap",
    "cells.count": "cells",
    "cells.dealt": "cells_dealt",
    "cells.refill": "cells_refill",
    "stock.to": "stock",
    "stock.draw": "draw",
    "stock.passes": "passes",
    "foundation.goal": "goal",
    "foundation.take_back": "take_back",
    "score.start": "start_points",
    "score.foundation": "foundation_points",
    "score.reveal": "reveal_points",
}
"""Each key of a section, and its field of Rules."""


def validate_rules(document: dict[str, Any], preset: Callable[[str], Rules]) -> Rules:
    """`preset` gives the rules that `base` names."""
    given = validated(_File, document, NO_SUCH_RULE).model_dump(exclude_unset=True)
    base = preset(given.pop("base")) if "base" in given else _YUKON
    values: dict[str, Any] = {key: given.pop(key) for key in ("id", "name") if key in given}
    for section, table in given.items():
        for key, value in table.items():
            values[FIELDS[f"{section}.{key}"]] = tuple(value) if isinstance(value, list) else value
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
