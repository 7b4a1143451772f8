"""Boards that others have decided: Freecell Solver, through bench/outside.py, and the Internet
FreeCell Project."""

import json
from dataclasses import replace

import pytest

from support.known import DATA, ROOT
from yukon_module import load_rules, parse_position, solve

FREECELL = load_rules(ROOT / "bench/rules/freecell-two-cells.toml")
SAMPLES = json.loads((DATA / "freecell-solver.json").read_text("utf-8"))


@pytest.mark.parametrize(("build", "cells", "verdict", "board"), SAMPLES, ids=range(len(SAMPLES)))
def test_the_verdict_is_freecell_solvers(build, cells, verdict, board):
    rules = replace(FREECELL, build=build, cells=cells)
    assert solve(parse_position(board, rules=rules), nodes=10**6).verdict == verdict


def microsoft_deal(number):
    deck, columns = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"], [""] * 8
    for count in range(52):
        number = (214013 * number + 2531011) % 2**31
        index = (number >> 16) % len(deck)
        deck[index], deck[-1] = deck[-1], deck[index]
        columns[count % 8] += f" {deck.pop()}"
    return parse_position("|".join(columns), rules=replace(FREECELL, cells=4))


def test_microsofts_deal_11982_is_lost_and_its_neighbours_are_not():
    verdicts = [solve(microsoft_deal(it), nodes=10**6).verdict for it in (11981, 11982, 11983)]
    assert verdicts == ["won", "lost", "won"]
