"""What a rules file may say, and a plain sentence for each way to get it wrong."""

import difflib
import json
import re
from collections.abc import Iterable
from typing import Annotated, Any, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from yukon_module.errors import YukonError
from yukon_module.game.cards import DECK
from yukon_module.game.rules import Build, Direction, Empty, Rules
from yukon_module.generating.reserved_ids import why_reserved

MIN_COLUMNS, MAX_COLUMNS = 4, 10
_YUKON = Rules()


def plain_word(text: str) -> str:
    """The one spelling of a key or a choice: lower case, with hyphens."""
    return re.sub(r"[\s_-]+", "-", text.strip().lower())


def _as_id(value: object) -> object:
    return plain_word(value) if isinstance(value, str) else value


def _as_choice(value: object) -> object:
    return plain_word(value).replace("color", "colour") if isinstance(value, str) else value


_Choice = BeforeValidator(_as_choice)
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


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Deal(_Table):
    face_down: _Counts = list(_YUKON.face_down)
    face_up: _Counts = list(_YUKON.face_up)


class _Tableau(_Table):
    build: Annotated[Build, _Choice] = _YUKON.build
    direction: Annotated[Direction, _Choice] = _YUKON.direction
    empty: Annotated[Empty, _Choice] = _YUKON.empty


class _Foundation(_Table):
    take_back: bool = Field(default=_YUKON.take_back, description="true or false, without quotes")


class _Score(_Table):
    foundation: _Points = _YUKON.foundation_points
    reveal: _Points = _YUKON.reveal_points


class _File(_Table):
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


_SECTIONS: dict[str, type[_Table]] = {
    "deal": _Deal,
    "tableau": _Tableau,
    "foundation": _Foundation,
    "score": _Score,
}


def validate_rules(document: dict[str, Any]) -> Rules:
    document = _with_plain_keys(document)
    try:
        file = _File.model_validate(document)
    except ValidationError as error:
        path = [key for key in error.errors()[0]["loc"] if isinstance(key, str)]
        raise YukonError(_explain(document, path)) from error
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


def _with_plain_keys(table: dict[str, Any], nested: bool = False) -> dict[str, Any]:
    plain: dict[str, Any] = {}
    for key, value in table.items():
        name = plain_word(key).replace("-", "_")
        if name in plain:
            raise YukonError(f"the key {name} is given twice, once as {_shown(key)}; keep one.")
        is_section = isinstance(value, dict) and not nested
        plain[name] = _with_plain_keys(value, nested=True) if is_section else value
    return plain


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


def _explain(document: dict[str, Any], path: list[str]) -> str:
    *sections, key = path
    table = _SECTIONS[sections[0]] if sections else _File
    if key not in table.model_fields:
        return _explain_unknown_key(path, table)
    value = (document[sections[0]] if sections else document)[key]
    field = table.model_fields[key]
    found = f"{'.'.join(path)} is {_shown(value)}"
    if field.description:
        return f"{found}; it must be {field.description}."
    if not sections:
        return f"{found}; it must be a section, [{key}], with {_keys_of(_SECTIONS[key])}."
    choices = get_args(field.annotation)
    guess = _closest(str(_as_choice(value)), choices)
    return f"{found}; it must be one of {', '.join(choices)}{_suggesting(guess)}"


def _explain_unknown_key(path: list[str], table: type[_Table]) -> str:
    guess = _closest(path[-1], table.model_fields)
    # A real key in the wrong section is a likelier slip than a misspelling.
    homes = {
        key: f"{key} under [{name}]" for name, t in _SECTIONS.items() for key in t.model_fields
    }
    homes |= {key: f"{key} above the first section" for key in ("id", "name")}
    if path[-1] in homes or not guess:
        guess = homes.get(_closest(path[-1], homes) or "")
    place = f"[{path[0]}]" if len(path) > 1 else "the top of the file"
    key = _shown(".".join(path))
    return f"unknown key {key}; {place} allows {_keys_of(table)}{_suggesting(guess)}"


def _keys_of(table: type[_Table]) -> str:
    return ", ".join(table.model_fields)


def _closest(word: str, candidates: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word, list(candidates), n=1, cutoff=0.55)), None)


def _suggesting(guess: str | None) -> str:
    return f" (did you mean {guess}?)" if guess else "."


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 60 else f"{text[:60]}…"
