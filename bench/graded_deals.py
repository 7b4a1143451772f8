"""Finds each preset's first deals of each kind, and writes generator/graded-deals.json.

.venv/bin/python bench/graded_deals.py [PRESET...]
"""

import json
import sys
from typing import get_args

from yukon_module.game.deal import deal
from yukon_module.generating.graded_deals import GRADED_DEALS
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.solving.coach import Coach, Grade
from yukon_module.solving.solver import Limits

WANTED, TOO_FEW = 16, 3
NO_LUCK_WANTED = 5
"""Fewer, as each takes a whole game by the fair player to find, and again to test."""
MOST_TRIED, MOST_WINNABLE_TRIED = 40000, 400
AT_ONCE = Limits(nodes=400)
"""The game solves a listed deal while the player waits."""


def lists_for(name: str) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {grade: [] for grade in get_args(Grade)}
    with Coach(load_rules(name)) as coach:
        no_luck: list[int] = []
        for number in range(1, MOST_TRIED):
            is_quick = (
                coach.solve(deal(coach.rules, number), AT_ONCE, shorten=False).verdict == "won"
            )
            if is_quick and (grade := coach.grade(number)):
                found[grade].append(number)
                if len(no_luck) < NO_LUCK_WANTED and coach.sort(number, "no-luck").is_of_kind:
                    no_luck.append(number)
            counts = [len(deals) for deals in found.values()]
            if min(counts) >= WANTED or sum(counts) >= MOST_WINNABLE_TRIED:
                break
    print(name, counts, "of", number, flush=True)
    lists = found | {"no-luck": no_luck}
    return {kind: deals[:WANTED] if len(deals) > TOO_FEW else [] for kind, deals in lists.items()}


def main() -> None:
    for name in sys.argv[1:] or preset_names():
        lists = {name: lists_for(name)}
        lists = json.loads(GRADED_DEALS.read_text("utf-8")) | lists
        GRADED_DEALS.write_text(json.dumps(lists, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    main()
