"""The table sizes to try."""

import re
from typing import NamedTuple

from yukon_module.errors import YukonError


class Stage(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


# The contract's tables: width, height, and height under the dead-end bar.
_HOST_TABLES = (
    (320, 470, 418),
    (512, 276, 233),
    (375, 569, 526),
    (390, 746, 703),
    (611, 331, 288),
    (788, 346, 303),
    (1224, 676, 633),
)
DEFAULT_STAGES = (
    Stage(348, 261),
    *(Stage(width, height) for width, height, _ in _HOST_TABLES),
    *(Stage(width, height) for width, _, height in _HOST_TABLES),
)
TOUCHED_STAGES = 3
"""Real touches are slow, so only the first stages get them."""
LONG_COLUMNS = (21, 32, 46)


def stage_of(width: int, height: int) -> Stage:
    return parse_stage(f"{width}x{height}")


def parse_stage(text: str) -> Stage:
    size = re.fullmatch(r"\s*(\d{1,4})\s*[x×X*]\s*(\d{1,4})\s*", text)
    if not size or not all(50 <= int(side) <= 4000 for side in size.groups()):
        raise YukonError(f"{text[:40]!r} is not a stage; give 50 to 4000 px a side, as in 348x261.")
    return Stage(int(size[1]), int(size[2]))
