"""Where the piles of a game lie, in card units."""

import math
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from yukon_module.game.parts import parts_of, side_piles
from yukon_module.game.rules import Rules

WINDOWS = {(348, 261): (298, 219), (390, 844): (384, 742)}
"""The smallest frame and a usual phone, each with the size that our page leaves for the table."""
_CROWDED_WIDTH, _CROWDED_TABLE = 11, (348, 193)
"""In the smallest frame, the page leaves more width for a table of that many cards across."""
_ROW = 1.1
_ROW_WITH_BADGE = 1.3
_SIDE_ROWS = 4
_GAP = 0.2


class Places(NamedTuple):
    width: float
    height: float
    columns_y: float
    others: Mapping[str, Mapping[str, object]]
    """By the ids of the piles that are no columns."""


def portrait_places(rules: Rules) -> Places:
    """Above the columns. The piles that are played from lie on the right, under the thumb."""
    width, spots = rules.column_count, dict[str, dict[str, object]]()
    per_row, groups = 8 if width >= 8 else 4, _groups(rules)
    first = 0 if groups else width - min(rules.foundation_count, per_row)
    for index in range(rules.foundation_count):
        spots[f"f{index}"] = {"x": first + index % per_row, "y": round(index // per_row * _ROW, 2)}
    row = max(0, rules.foundation_count - 1) // per_row
    left, right = min(rules.foundation_count, per_row), float(width)
    for group in groups:
        room = {name: 1.6 if name == "waste" and rules.draw == 3 else 1 for name in group}
        if right - sum(room.values()) < left:
            row, left, right = row + 1, 0, width
        for name in group:
            right -= room[name]
            spots[name] = {"x": round(right, 2), "y": round(row * _ROW, 2)}
    if rules.draw == 3:
        spots["waste"]["fan"] = "right3"
    top = round(row * _ROW + (_ROW_WITH_BADGE if _counted(rules) else _ROW), 2) if spots else 0
    return Places(width, round(top + 3.9, 2), top, spots)


def landscape_places(rules: Rules) -> Places:
    """Beside the columns, which get the whole height."""
    spots, side, y = dict[str, dict[str, object]](), -1, float(_SIDE_ROWS)
    foundations = [f"f{index}" for index in range(rules.foundation_count)]
    for name in chain(foundations, *_groups(rules)):
        room = 1.5 if name == "waste" and rules.draw == 3 else 1
        room = _ROW_WITH_BADGE if name in _counted(rules) else room
        if y + room > _SIDE_ROWS + _GAP:
            side, y = side + 1, 0
        spots[name] = {"x": round(rules.column_count + _GAP + side, 2), "y": round(y, 2)}
        y += room
    if rules.draw == 3:
        spots["waste"]["fan"] = "down3"
    width = rules.column_count + (_GAP + side + 1 if spots else 0)
    return Places(round(width, 2), _SIDE_ROWS + _GAP, 0, spots)


def _groups(rules: Rules) -> list[list[str]]:
    """The ids of the side piles, from the right, in groups that stay side by side."""
    groups = (
        [name for pile in part.piles for name in reversed(pile.ids)] for part in parts_of(rules)
    )
    return [group for group in groups if group][::-1]


def _counted(rules: Rules) -> list[str]:
    """The piles with face-down cards, which show their number underneath."""
    return [name for pile in side_piles(rules) if pile.kind.hidden != "none" for name in pile.ids]


def card_size(rules: Rules, window: tuple[int, int]) -> tuple[int, int]:
    """In pixels, on our page in one of WINDOWS, by the host's formula."""
    is_crowded = window == min(WINDOWS) and landscape_places(rules).width >= _CROWDED_WIDTH
    across, down = _CROWDED_TABLE if is_crowded else WINDOWS[window]
    places = landscape_places(rules) if across > down else portrait_places(rules)
    fitting = (across / (1.12 * places.width - 0.12), down / (1.4 * (1.12 * places.height - 0.12)))
    width = math.floor(min(*fitting, 130))
    return width, round(1.4 * width)
