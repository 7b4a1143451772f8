"""Checking a TOML document against a model, with a plain sentence for each way to get it wrong."""

import difflib
import re
from collections.abc import Iterable
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from yukon_module.errors import YukonError
from yukon_module.generating.misspelling import meant_by, reworded_as
from yukon_module.generating.toml_file import shown

NO_SUCH_RULE = "For a rule that a rules file cannot express, start a game with yukon new."


class Table(BaseModel):
    """A field that is no choice and no table has a description, which completes "it must be"."""

    model_config = ConfigDict(extra="forbid", strict=True)


Model = TypeVar("Model", bound=Table)


def plain_word(text: str) -> str:
    """The one spelling of a key or a choice: lower case, with hyphens."""
    return re.sub(r"[\s_-]+", "-", text.strip().lower())


def _as_choice(value: object) -> object:
    if not isinstance(value, str):
        return value
    return plain_word(value).replace("color", "colour").replace("grey", "gray")


Choice = BeforeValidator(_as_choice)


def validated(model: type[Model], document: dict[str, Any], advice: str = "") -> Model:
    """`advice` is a sentence for a key that neither exists nor looks like one that does."""
    document = _with_plain_keys(model, document)
    try:
        return model.model_validate(document)
    except ValidationError as error:
        path = [key for key in error.errors()[0]["loc"] if isinstance(key, str)]
        raise YukonError(_explain(model, document, path, advice)) from error


def _sections_of(model: type[Table]) -> dict[str, type[Table]]:
    kinds = {name: field.annotation for name, field in model.model_fields.items()}
    return {
        name: kind
        for name, kind in kinds.items()
        if isinstance(kind, type) and issubclass(kind, Table)
    }


def _with_plain_keys(model: type[Table], table: dict[str, Any]) -> dict[str, Any]:
    plain: dict[str, Any] = {}
    for key, value in table.items():
        name = str(_as_choice(re.sub(r"(?<=[a-z])(?=[A-Z])", "-", key))).replace("-", "_")
        if name in plain:
            raise YukonError(f"the key {name} is given twice, once as {shown(key)}; keep one.")
        section = _sections_of(model).get(name)
        plain[name] = (
            _with_plain_keys(section, value) if section and isinstance(value, dict) else value
        )
    return plain


def _explain(model: type[Table], document: dict[str, Any], path: list[str], advice: str) -> str:
    sections = _sections_of(model)
    path = path[: 2 if path[0] in sections else 1]
    *within, key = path
    table = sections[within[0]] if within else model
    if key not in table.model_fields:
        return _explain_unknown_key(model, path, table, advice)
    field = table.model_fields[key]
    value = (document[within[0]] if within else document)[key]
    found = f"{'.'.join(path)} is {shown(value)}"
    if field.description:
        return f"{found}; it must be {field.description}."
    if not within:
        return (
            f"{found}; it must be a section, [{key}], with {', '.join(sections[key].model_fields)}."
        )
    choices = get_args(field.annotation)
    guess = _closest(str(_as_choice(value)), choices)
    return f"{found}; it must be one of {', '.join(choices)}{_suggesting(guess)}"


def _explain_unknown_key(
    model: type[Table], path: list[str], table: type[Table], advice: str
) -> str:
    place = f"[{path[0]}]" if len(path) > 1 else "the top of the file"
    allowed = ", ".join(table.model_fields)
    cause = f"the key {shown('.'.join(path))} does not exist; {place} allows {allowed}"
    guess = _key_meant(path[-1], model, table)
    return f"{cause}{_suggesting(guess)}" if guess else f"{cause}. {advice}".rstrip()


def _key_meant(word: str, model: type[Table], table: type[Table]) -> str | None:
    sections = _sections_of(model)
    homes = {key: ["above the first section"] for key in model.model_fields if key not in sections}
    for name, section in sections.items():
        for key in section.model_fields:
            homes.setdefault(key, []).append(f"under [{name}]")
    # A real key in the wrong section is a likelier slip than a misspelling.
    if word not in homes:
        here = table.model_fields
        if guess := meant_by(word, here) or reworded_as(word, here):
            return guess
        if word in sections:
            return f"the section [{word}]"
    # Too many words are one slip away from a key of two letters.
    found = meant_by(word, [key for key in homes if len(key) > 2 or key == word])
    return found and f"{found} {' or '.join(homes[found])}"


def _closest(word: str, candidates: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word, list(candidates), n=1, cutoff=0.55)), None)


def _suggesting(guess: str | None) -> str:
    return f" (did you mean {guess}?)" if guess else "."
