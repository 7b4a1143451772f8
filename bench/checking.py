"""How long `yukon check` takes, and whether it ever fails a correct module.

    .venv/bin/python bench/checking.py speed [RANDOM_RULE_SETS]
    .venv/bin/python bench/checking.py seeds [HOST]

`speed` times Yukon as the baseline, the two-deck presets, rules that are known to be slow, and
random rules with two decks. `seeds` checks the valid modules, or else that host's own games, under
20 seeds.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import yukon_module as yukon
from yukon_module.checking.check import check_module
from yukon_module.checking.scope import Scope
from yukon_module.checking.subject import open_subject
from yukon_module.generating.senseless_rules import why_senseless
from yukon_module.host.checkout import Host, open_host
from yukon_module.resources import data_folder

SEEDS = range(1, 21)
HOST_GAMES = ("klondike", "spider", "freecell", "pyramid", "tripeaks")
TWO_DECKS = yukon.Rules(decks=2, stock="waste")
SLOW = [
    replace(TWO_DECKS, id="long-stock", face_down=(0,) * 4, face_up=(1,) * 4, passes=99),
    replace(
        TWO_DECKS,
        id="wide",
        face_down=(2,) * 10,
        face_up=(3,) * 10,
        cells=4,
        cells_dealt=True,
        draw=3,
        passes="unlimited",
    ),
]


def random_rules(random: Random) -> Iterator[yukon.Rules]:
    while True:
        columns = random.randint(4, 10)
        rules = replace(
            TWO_DECKS,
            id="random",
            face_down=tuple(random.randint(0, 4) for _ in range(columns)),
            face_up=tuple(random.randint(1, 5) for _ in range(columns)),
            build=random.choice(["alternate-colour", "same-suit", "other-suit", "any-suit"]),
            direction=random.choice(["down", "up-or-down"]),
            empty=random.choice(["king", "any", "none"]),
            move=random.choice(["block", "sequence", "card"]),
            wrap=random.random() < 0.3,
            cells=random.choice([0, 0, 2, 4]),
            reserve=random.choice([0, 0, 7]),
            goal=random.choice(["cards", "cards", "runs", "runs-in-place"]),
            stock=random.choice(["waste", "waste", "columns"]),
        )
        if rules.stock == "waste":
            passes = random.choice([1, 3, 99, 0])
            rules = replace(rules, draw=random.choice([1, 3]), passes=passes or "unlimited")
        rules = replace(rules, take_back=rules.goal == "cards" and random.random() < 0.4)
        if not why_senseless(rules):
            yield rules


def measure_speed(count: int) -> None:
    presets = map(yukon.load_rules, ("yukon", "double-yukon", "double-russian"))
    drawn = random_rules(Random(1))
    for rules in (*presets, *SLOW, *(next(drawn) for _ in range(count))):
        start = time.perf_counter()
        report = yukon.check(rules=rules)
        print(f"{rules.id:16}{time.perf_counter() - start:5.1f} s  {report.tally}", flush=True)
        if not report.ok or rules.id == "random":
            found = [each.message for check in report.checks for each in check.findings]
            print(f"    {report.rules}: {found}", flush=True)


def count_false_failures(root: str | None) -> None:
    host = open_host(root)
    modules = sorted((data_folder("conformance") / "valid").glob("*.js"))
    if root:
        modules = [host.root / "js" / "games" / f"{name}.js" for name in HOST_GAMES]
    for module in modules:
        # Calling it the stand-in leaves out the checks of the host, which no seed changes.
        with open_subject(module, None, Host(host.root, is_stand_in=True)) as subject:
            reports = [check_module(Scope(subject, seed)) for seed in SEEDS]
        print(f"{module.stem}: {sum(not it.ok for it in reports)} of {len(reports)} seeds fail")
        findings = (each for it in reports for check in it.checks for each in check.findings)
        for (status, message), times in Counter((it.status, it.message) for it in findings).items():
            print(f"    {times:2} × {status}: {message}", flush=True)


if __name__ == "__main__":
    what, argument = (*sys.argv[1:], None, None)[:2]
    if what == "seeds":
        count_false_failures(argument)
    else:
        measure_speed(int(argument or 8))
