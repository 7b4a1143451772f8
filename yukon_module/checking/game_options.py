"""A game's options: as a user types them, and which sets of them are played."""

import difflib
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import combinations

from yukon_module.errors import YukonError
from yukon_module.host.own_module import GameOption, Value

Options = Mapping[str, Value]
_MOST_SEPARATE_PAIRS = 12
"""With more pairs than this, each game has as many of them as it can."""


def written(value: Value) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def described(options: Options, before: str = "") -> str:
    text = " and ".join(f"{key}={written(value)}" for key, value in options.items())
    return text and before + text


def as_flags(options: Options) -> list[str]:
    return [word for key in options for word in ("--option", f"{key}={written(options[key])}")]


def parse_options(texts: Iterable[str]) -> Options:
    options: dict[str, Value] = {}
    for text in texts:
        key, _, value = (part.strip() for part in text.partition("="))
        if not (key and value):
            raise YukonError(f"{text[:40]!r} is no option; write KEY=VALUE, as in draw3=true.")
        if options.setdefault(key, _parsed(value)) != _parsed(value):
            raise YukonError(f"The option {key[:40]} is given twice; give it one value.")
    return options


def _parsed(text: str) -> Value:
    with suppress(ValueError, RecursionError):
        value = json.loads(text.lower())
        if isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
            return value
    return text


def resolved(given: Options, offered: Sequence[GameOption]) -> Options:
    """With each declared value as the game spells it. A value may be given by its label."""
    by_key = {option.key: option for option in offered}
    options = dict(given)
    for key in given.keys() & by_key.keys():
        text, values = written(given[key]).lower(), by_key[key].values
        same = [each for each in values if written(each.value).lower() == text]
        same += [each for each in values if each.label.lower() == text]
        if not same:
            listed = ", ".join(written(each.value) for each in values)
            raise YukonError(f"The option {key} has no value {text[:40]!r}; give one of {listed}.")
        options[key] = same[0].value
    return options


def refuse_unread(given: Options, known: Iterable[str]) -> None:
    """`known` are the options that the game declares or reads."""
    keys = sorted(known)
    for key in given:
        if key not in keys:
            close = difflib.get_close_matches(key, keys, n=1, cutoff=0)
            remedy = f"did you mean {close[0]}?" if close else "it has none."
            raise YukonError(f"The game reads no option {key[:40]!r}; {remedy}")


def singles(offered: Sequence[GameOption], given: Options) -> list[Options]:
    """Each value but the default, of each option that is not given."""
    varied = (option for option in offered if option.key not in given)
    return [{option.key: each.value} for option in varied for each in option.values[1:]]


def pairs(offered: Sequence[GameOption], given: Options) -> list[Options]:
    """Sets of options in which each two of the singles meet."""
    alone = singles(offered, given)
    every = [{**a, **b} for a, b in combinations(alone, 2) if a.keys() != b.keys()]
    if len(every) <= _MOST_SEPARATE_PAIRS:
        return list(every)
    merged: list[dict[str, Value]] = []
    for pair in every:
        fitting = [it for it in merged if all(it.get(key, pair[key]) == pair[key] for key in pair)]
        if fitting:
            max(fitting, key=lambda it: len(it.keys() & pair.keys())).update(pair)
        else:
            merged.append(pair)
    return list(merged)
