"""The checks of `yukon check`, in order. Each name is also a heading of docs/contract.md."""

import re
from functools import cache

from yukon_module.resources import data_folder

ANY_GAME = {
    "loads": "the module parses and imports",
    "exports": "one named export, with a complete meta",
    "runs": "nothing throws, hangs or prints",
    "same-deal": "a seed always gives the same deal",
    "cards": "every card is in exactly one pile",
    "layout": "every pile has a place in both orientations",
    "queries": "asking changes nothing",
    "stale-gestures": "face-down and missing cards are refused",
    "one-commit": "a move is one commit",
    "undo": "undo and restart restore everything",
    "saves": "saves replay through the log",
    "taps": "taps make only legal moves",
    "hints": "hints are legal moves",
    "collect": "Collect makes only legal moves, and ends",
    "dead-end": "no false dead end",
    "ending": "a win is seen, shown and can be won again",
    "later-host": "no clash with host 1.0.6",
}
YUKON_FAMILY = {
    "deal-shape": "the columns are dealt as the rules say",
    "deal-numbers": "each number gives the reference's deal",
    "rule-cases": "each rule holds on its own cases",
    "play": "legal moves, board and win match the reference",
    "scoring": "the score matches the reference",
    "progress": "dead ends match the reference",
}
HOST = {
    "pin": "the core files are those of the pinned commit",
    "recordings": "the host behaves as recorded",
}
SUMMARIES = ANY_GAME | YUKON_FAMILY | HOST


@cache
def clauses() -> dict[str, str]:
    """What each check of `check` and `fit` asks, as plain text. The wheel carries this one page."""
    page = (data_folder("docs") / "contract.md").read_text("utf-8")
    page = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", page).replace("`", "")
    found = re.findall(r"(?ms)^### (\S+)\n(.*?)(?=^#|\Z)", page)
    return {name: " ".join(text.split()) for name, text in found}
