"""Finds the first deals of each grade for every preset, and writes generator/graded-deals.json.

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
MOST_TRIED, MOST_WINNABLE_TRIED = 40000, 400
AT_ONCE = Limits(nodes=400)
"""The game solves a listed deal while the player waits."""


def lists_for(name: str) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {grade: [] for grade in get_args(Grade)}
    with Coach(load_rules(name)) as coach:
        for number in range(1, MOST_TRIED):
            is_quick = (
                coach.solve(deal(coach.rules, number), AT_ONCE, shorten=False).verdict == "won"
            )
            if is_quick and (grade := coach.grade(number)):
                found[grade].append(number)
            counts = [len(deals) for deals in found.values()]
            if min(counts) >= WANTED or sum(counts) >= MOST_WINNABLE_TRIED:
                break
    print(name, counts, "of", number, flush=True)
    return {grade: deals[:WANTED] if len(deals) > TOO_FEW else [] for grade, deals in found.items()}


def main() -> None:
    lists = json.loads(GRADED_DEALS.read_text("utf-8"))
    for name in sys.argv[1:] or preset_names():
        lists[name] = lists_for(name)
        GRADED_DEALS.write_text(json.dumps(lists, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    main()
