"""Reference data and the positions that break naive code."""

import csv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"

NO_MOVE_DEAL = 95039
TWOS_TRAP_DEALS = (848, 1470, 3365, 5000, 5007)
"""Winnable, but lost if Twos always go home."""
FACE_UP_TRAP = (
    "4H 8S 3S QH 3H 4S 5H KH 6S AS 9S 2S | 7H 9H 5S TH 8H TS JS QS | KS JH 7S 6H 2H | | | |"
)
"""Winnable, and lost after 2H>F."""
CIRCLING = (
    "8D 7S 4D 3S 3D | KS QD JS 6C 5D | -KH -5S AD 6H | -JD -KC -2D 9H 6S TC 7D TS 9D 8C KD 2H"
    " | -JC -2S -QH -7C TH 9C | -2C -AC -QS -QC -7H JH TD 9S 8H"
    " | -3H -4C -8S -5C -AS -5H 4H 3C AH 6D 4S"
)
"""Its legal moves only circle through 72 positions."""


def read_table(name):
    with (DATA / name).open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
