"""The checks of `yukon check`, in order. Each name is also a heading of docs/contract.md."""

import re
from functools import cache

from yukon_module.resources import data_folder

ANY_GAME = {
    "loads": "the module parses and imports",
    "exports": "one named export, with a complete meta",
    "runs": "nothing throws, hangs or prints",
    "options": "every option is played",
    "same-deal": "a seed always gives the same deal",
    "cards": "the deck is whole, and every card is in exactly one pile",
    "shown": "nothing reads undefined, NaN or [object Object]",
    "layout": "every pile has a place of its own in both orientations",
    "piles": "each kind of pile keeps its usual meaning",
    "stock": "stocks stay as they were dealt",
    "queries": "asking changes nothing",
    "stale-gestures": "face-down and missing cards are refused",
    "one-commit": "a move is one commit",
    "undo": "undo and restart restore everything",
    "saves": "saves replay through the log",
    "same-position": "a position behaves the same however it was reached",
    "taps": "taps make only legal moves",
    "hints": "hints are legal moves",
    "collect": "Collect makes only legal moves, and ends",
    "dead-end": "no false dead end",
    "ending": "a win is whole, is shown and can be won again",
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


def contract_page() -> str:
    """The wheel carries this one page of the manual."""
    return (data_folder("docs") / "contract.md").read_text("utf-8")


@cache
def clauses() -> dict[str, str]:
    """What each check of `check` and `fit` asks, as plain text."""
    page = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", contract_page()).replace("`", "")
    found = re.findall(r"(?ms)^### (\S+)\n(.*?)(?=^#|\Z)", page)
    return {name: " ".join(text.split()) for name, text in found}
