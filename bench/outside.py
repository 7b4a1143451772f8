"""The solver beside Freecell Solver, and against shares that others have published.

    .venv/bin/python bench/outside.py race [BOARDS]
    .venv/bin/python bench/outside.py shares [DEALS]
    .venv/bin/python bench/outside.py samples

`race` and `samples` need `fc-solve`, from Debian's freecell-solver-bin. `samples` writes the boards
that the tests hold the solver to. The deals are from 1 on. No cost was tuned on them, but the
search's designs were compared on the first 300.
"""

import json
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from yukon_module.game.deal import deal
from yukon_module.game.notation import format_position
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules
from yukon_module.solving.node_solver import NodeSolver
from yukon_module.solving.solver import Limits
from yukon_module.solving.tally import interval_with_undecided

BAKERS, FREECELL = (
    load_rules(Path(__file__).parent / "rules" / name)
    for name in ("bakers-game.toml", "freecell-two-cells.toml")
)
SECONDS = 1
SINGLE_CARDS = ("-to", "01ABCDE")
"""Only with these moves is a loss of Freecell Solver's a proof."""
RACES = {
    BAKERS: [SINGLE_CARDS, ("--method", "a-star")],
    FREECELL: [SINGLE_CARDS, ("-l", "looking-glass")],
}
"""The second setting is the fastest of six that were tried."""
PUBLISHED = {
    BAKERS: 75.0,
    replace(BAKERS, name="Baker's Game with three cells", cells=3): 28.9,
    replace(BAKERS, name="Baker's Game with two cells", cells=2): 4.25,
    replace(FREECELL, name="FreeCell with no cell", cells=0): 0.216,
}
SAMPLES = Path(__file__).parent.parent / "tests" / "data" / "freecell-solver.json"


def fc_solve(rules: Rules, position: Position, setting: Sequence[str]) -> tuple[str, float]:
    """Its verdict, and its seconds."""
    game = "bakers_game" if rules.build == "same-suit" else "freecell"
    command = ["fc-solve", "--game", game, "--freecells-num", str(rules.cells), *setting]
    board = "".join(f": {' '.join(map(str, column.cards))}\n" for column in position.columns)
    start = time.perf_counter()
    try:
        run = subprocess.run(command, input=board, capture_output=True, text=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        return "unknown", SECONDS
    seconds = time.perf_counter() - start
    if "This game is solveable" in run.stdout:
        return "won", seconds
    if "could not solve" not in run.stdout:
        raise SystemExit(f"fc-solve gave no verdict: {run.stdout}{run.stderr}")
    return "lost", seconds


def start_up_seconds(rules: Rules, setting: Sequence[str]) -> float:
    """Its least time on a board that is quickly lost, which is not counted against it."""
    with NodeSolver(rules) as solver:
        boards = [deal(rules, number) for number in range(1, 200)]
        easiest = min(boards, key=lambda it: solver.solve(it, Limits(nodes=300)).nodes)
    return min(fc_solve(rules, easiest, setting)[1] for _ in range(20))


def race(count: int) -> None:
    for rules, settings in RACES.items():
        overheads = {setting: start_up_seconds(rules, setting) for setting in settings}
        results: dict[str, list[tuple[str, float]]] = {}
        with NodeSolver(rules) as solver:
            for position in (deal(rules, number) for number in range(1, count + 1)):
                ours = solver.solve(position, Limits(seconds=SECONDS), shorten=False)
                results.setdefault("ours", []).append((ours.verdict, ours.ms / 1000))
                for setting in settings:
                    verdict, seconds = fc_solve(rules, position, setting)
                    entry = (verdict, max(0, seconds - overheads[setting]))
                    results.setdefault(" ".join(setting), []).append(entry)
        print(rules.name)
        for who, runs in results.items():
            pairs = zip(runs, results["ours"], strict=True)
            differing = [n for n, (a, b) in enumerate(pairs, 1) if {a[0], b[0]} == {"won", "lost"}]
            verdicts = dict(Counter(verdict for verdict, _ in runs))
            total = sum(seconds for _, seconds in runs)
            print(f"  {who:20}{total:7.1f} s  {verdicts}  differing: {differing}", flush=True)


def shares(count: int) -> None:
    for rules, published in PUBLISHED.items():
        with NodeSolver(rules) as solver:
            verdicts = Counter(
                solver.solve(deal(rules, number), Limits(seconds=SECONDS), shorten=False).verdict
                for number in range(1, count + 1)
            )
        low, high = interval_with_undecided(verdicts["won"], verdicts["unknown"], count)
        where = "inside" if low <= published / 100 <= high else "OUTSIDE"
        print(f"{rules.name}: {dict(verdicts)}; {published}% is {where} {low:.3%} to {high:.3%}")


def write_samples() -> None:
    """The first wins and losses that Freecell Solver decides."""
    games = [BAKERS, replace(BAKERS, cells=2), FREECELL]
    samples = []
    for rules in games:
        wanted, number = Counter(won=7, lost=7), 0
        while wanted.total():
            position = deal(rules, number := number + 1)
            verdict, _ = fc_solve(rules, position, SINGLE_CARDS)
            if wanted[verdict]:
                wanted[verdict] -= 1
                samples.append([rules.build, rules.cells, verdict, format_position(position)])
    SAMPLES.write_text("[\n" + ",\n".join(map(json.dumps, samples)) + "\n]\n", "utf-8")


if __name__ == "__main__":
    what, amount = (*sys.argv[1:], None, None)[:2]
    if what == "race":
        race(int(amount or 1000))
    elif what == "shares":
        shares(int(amount or 10000))
    else:
        write_samples()
