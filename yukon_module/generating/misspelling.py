"""Telling a misspelt key from another word that has many of the same letters.

A share of common letters cannot do that: redeal is nearer to reveal than bulid is to build.
"""

import re
from collections.abc import Collection

_CONFUSED_LETTERS = "qwertyuiop asdfghjkl zxcvbnm ck cs sz"
"""Neighbours here are neighbours on a keyboard, or sound alike."""
_VOWELS = set("aeiouy")
_LETTERS_FOR_TWO_SLIPS = 8
_SHORTEST_ABBREVIATION, _SHORTEST_STEM, _LONGEST_ENDING = 3, 4, 4
_FILLER = re.compile(r"^(num|number_of|allow|can)_|_?(around|columns?|count|points|rule|type)$")


def meant_by(word: str, keys: Collection[str]) -> str | None:
    """The key that a slip of the fingers turns into the word. A long key may take two slips."""
    for slips in (0, 1, 2):
        for key in keys:
            letters = key.replace("_", "")
            is_allowed = slips < 2 or len(letters) >= _LETTERS_FOR_TWO_SLIPS
            if is_allowed and _is_within(slips, word.replace("_", ""), letters):
                return key
    return None


def reworded_as(word: str, keys: Collection[str]) -> str | None:
    """The key that the word shortens (lang), pads (num_decks) or ends otherwise (building)."""
    for key in keys:
        stem = _common_start(word, key)
        is_shortened = stem == len(word) >= _SHORTEST_ABBREVIATION or key.endswith(f"_{word}")
        ends_otherwise = stem >= _SHORTEST_STEM and len(word) - stem <= _LONGEST_ENDING
        if is_shortened or ends_otherwise or _FILLER.sub("", word) == key:
            return key
    return None


def _common_start(word: str, key: str) -> int:
    return max(length for length in range(len(key) + 1) if word.startswith(key[:length]))


def _is_within(slips: int, typed: str, key: str) -> bool:
    """A slip adds a letter, drops one, swaps two, or puts one for another that is like it."""
    same = _common_start(typed, key)
    typed, key = typed[same:], key[same:]
    if not (slips and typed and key):
        return len(typed + key) <= slips
    rests = [(typed[1:], key), (typed, key[1:])]
    if typed[:2] == key[1::-1]:
        rests.append((typed[2:], key[2:]))
    pair = typed[0] + key[0]
    if set(pair) <= _VOWELS or pair in _CONFUSED_LETTERS or pair[::-1] in _CONFUSED_LETTERS:
        rests.append((typed[1:], key[1:]))
    return any(_is_within(slips - 1, *rest) for rest in rests)
