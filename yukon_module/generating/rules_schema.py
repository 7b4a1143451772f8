"""What a rules file may say."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from yukon_module.errors import YukonError
from yukon_module.game.cards import DECK
from yukon_module.game.rules import Build, Direction, Empty, Rules
from yukon_module.generating.reserved_ids import why_reserved
from yukon_module.generating.schema import Choice, Table, plain_word, validated

MIN_COLUMNS, MAX_COLUMNS = 4, 10
_YUKON = Rules()


def _as_id(value: object) -> object:
    return plain_word(value) if isinstance(value, str) else value


_Counts = Annotated[
    list[Annotated[int, Field(ge=0, le=len(DECK))]],
    Field(
        min_length=MIN_COLUMNS,
        max_length=MAX_COLUMNS,
        description=f"a list of whole numbers from 0 to {len(DECK)}, one for each of "
        f"{MIN_COLUMNS} to {MAX_COLUMNS} columns",
    ),
]
_Points = Annotated[int, Field(ge=0, le=10**6, description="a whole number from 0 to 1000000")]


class _Deal(Table):
    face_down: _Counts = Field(default=list(_YUKON.face_down))
    face_up: _Counts = Field(default=list(_YUKON.face_up))


class _Tableau(Table):
    build: Annotated[Build, Choice] = _YUKON.build
    direction: Annotated[Direction, Choice] = _YUKON.direction
    empty: Annotated[Empty, Choice] = _YUKON.empty


class _Foundation(Table):
    take_back: bool = Field(default=_YUKON.take_back, description="true or false, without quotes")


class _Score(Table):
    foundation: _Points = _YUKON.foundation_points
    reveal: _Points = _YUKON.reveal_points


class _File(Table):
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
    foundation: _Foundation = _Foundation()
    score: _Score = _Score()


def validate_rules(document: dict[str, Any]) -> Rules:
    file = validated(_File, document)
    rules = Rules(
        id=file.id,
        name=file.name,
        face_down=tuple(file.deal.face_down),
        face_up=tuple(file.deal.face_up),
        build=file.tableau.build,
        direction=file.tableau.direction,
        empty=file.tableau.empty,
        take_back=file.foundation.take_back,
        foundation_points=file.score.foundation,
        reveal_points=file.score.reveal,
    )
    _check_deal(rules)
    if reason := why_reserved(rules):
        raise YukonError(f'id "{rules.id}" is {reason}; choose another, such as "my-{rules.id}".')
    return rules


def _check_deal(rules: Rules) -> None:
    down, up = rules.face_down, rules.face_up
    if len(down) != len(up):
        raise YukonError(
            f"deal.face_down has {len(down)} numbers and deal.face_up has {len(up)}; "
            "give both lists the same length, one number for each column."
        )
    if 0 in up:
        raise YukonError(
            f"deal.face_up gives column {up.index(0) + 1} no face-up card; each needs at least 1."
        )
    if (total := sum(down) + sum(up)) != len(DECK):
        raise YukonError(
            f"deal.face_down and deal.face_up add up to {total} cards; they must make {len(DECK)}."
        )
