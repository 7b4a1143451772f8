"""Makes and verifies a proof of each lost deal.

.venv/bin/python bench/proofs.py [RULES [DEALS]]
"""

import sys
import time
from statistics import median

from yukon_module.game.deal import deal
from yukon_module.generating.rules_file import load_rules
from yukon_module.solving.deal_list import read_deals
from yukon_module.solving.prover import Prover
from yukon_module.solving.solver import Limits


def main(name: str = "yukon", deals: str = "1-10000") -> None:
    rules, solving_seconds, proving_seconds = load_rules(name), 0.0, 0.0
    steps: dict[int, int] = {}
    unproved, told = [], 0
    with Prover(rules) as prover:
        for number in read_deals(deals):
            position = deal(rules, number)
            solution = prover.solve(position, Limits(nodes=200_000), shorten=False)
            if solution.verdict != "lost":
                continue
            start = time.perf_counter()
            if certificate := prover.prove(position, number):
                steps[number] = certificate.step_count
            else:
                unproved.append(number)
            proving_seconds += time.perf_counter() - start
            solving_seconds += solution.ms / 1000
            told += bool(prover.why_lost(position))
    print(f"{len(steps)} proved, and not proved: {unproved}; {told} have a reason in words")
    longest = sorted(steps.items(), key=lambda entry: -entry[1])[:3]
    print(f"steps: median {median(steps.values() or [0])}; the longest, by deal: {longest}")
    print(f"{proving_seconds:.0f} s, beside {solving_seconds:.1f} s to find those deals lost")


if __name__ == "__main__":
    main(*sys.argv[1:])
