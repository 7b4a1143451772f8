"""Boards as other programs write them, turned into our notation."""

import re
from collections import Counter
from collections.abc import Mapping

from yukon_module.errors import OptionError, YukonError
from yukon_module.game.cards import RANK_LETTERS
from yukon_module.game.notation import parse_card, parse_position, plain
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules
from yukon_module.generating.toml_file import shown

SOLVITAIRE_COLUMNS = "tableau piles"
_SOLVITAIRE_PILES = ("cells", "reserve", "stock", "waste")
_TALON = re.compile(r"\bTALON[^\S\n]*:(.*)")
_KPAT_ROOT = re.compile(r"<(kpat-game|dealer)[\s>]")
KPAT_SUFFIX = ".kpat"


def kpat_refusal() -> YukonError:
    return YukonError(
        "This is a KPat save, which is not read, and KPat's deal numbers are not ours; "
        "type its columns bottom card first, as in -QH KS | JH KH."
    )


def refuse_kpat_save(text: str) -> None:
    if _KPAT_ROOT.search(text):
        raise kpat_refusal()


def with_talon_as_stock(text: str) -> str:
    """pysol_cards lists a talon from its next card, and we list a stock from its bottom.

    The text must be plain.
    """
    return _TALON.sub(
        lambda talon: "STOCK: " + " ".join(reversed(re.findall(r"[^\s,;]+", talon[1]))), text
    )


def read_solvitaire(rules: Rules, deal: Mapping[str, object]) -> Position:
    """Its piles are listed bottom card first, as ours are."""
    if others := deal.keys() - {SOLVITAIRE_COLUMNS, "foundations", *_SOLVITAIRE_PILES}:
        raise YukonError(
            f"This Solvitaire deal has {shown(min(others))}, which no rules file can express; "
            "give a deal of a game with columns, cells, a reserve or a stock."
        )
    columns = deal[SOLVITAIRE_COLUMNS]
    if not isinstance(columns, list):
        raise YukonError(f'"{SOLVITAIRE_COLUMNS}" is {shown(columns)}; give a list of columns.')
    if len(columns) != rules.column_count:
        raise OptionError(
            f"This Solvitaire deal has {len(columns)} columns, and {rules.name} has "
            f"{rules.column_count}",
            "choose other rules",
            "choose the game with --rules",
        )
    piles = {name: _cards(deal.get(name, []), False) for name in _SOLVITAIRE_PILES}
    if not rules.reserve and not rules.cells_refill:
        # Solvitaire's reserve may be spread out, and is then our cells with no refill.
        piles["cells"] += piles.pop("reserve")
    laid = [_cards(column, any(rules.face_down)) for column in columns]
    if top := next((cards[-1] for cards in laid if cards and cards[-1].startswith("-")), None):
        raise YukonError(f"{top[1:]} tops a column, so it is face up; write it in upper case.")
    text = " | ".join(map(" ".join, laid))
    labelled = " ".join(f"{name}: {' '.join(cards)}" for name, cards in piles.items())
    position = parse_position(rules, f"{text} {labelled}")
    home = map(parse_card, _cards(deal.get("foundations", []), False))
    counts = Counter(card._replace(copy=0) for card in (*position.cards, *home))
    if repeated := [card for card, count in counts.items() if count > rules.decks]:
        raise YukonError(f"{repeated[0]} is both on a foundation and in play; keep one.")
    return position


def _cards(pile: object, may_be_face_down: bool) -> list[str]:
    """In a game that has face-down cards, lower case marks them. An empty cell is ""."""
    if not isinstance(pile, list) or not all(isinstance(card, str) for card in pile):
        raise YukonError(f'{shown(pile)} is not a pile; give a list such as ["as", "10C"].')
    return [
        "-" * (may_be_face_down and card[-1].islower()) + str(parse_card(_with_rank_letter(card)))
        for card in filter(None, map(str.strip, pile))
    ]


def _with_rank_letter(card: str) -> str:
    return re.sub(r"^1[0-3]?(?=[A-Z])", lambda rank: RANK_LETTERS[int(rank[0]) - 1], plain(card))
