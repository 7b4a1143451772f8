"""Drawing a table in SVG. Ranks are strokes, since a font would depend on the machine."""

import html
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from yukon_module.game.cards import Card
from yukon_module.game.engine import foundation_piles
from yukon_module.game.parts import side_piles
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules
from yukon_module.generating.places import portrait_places
from yukon_module.resources import data_folder

USUAL_COLOURS = {"table": "#1b4a2e", "back": "#2b57a8", "red": "#c8242c", "black": "#1a1a1a"}
BACK = "-"
_MARGIN = 16
# In the units of the drawing below.
_CARD_WIDTH, _CARD_HEIGHT = 100, 140
_ACROSS, _DOWN = 114, 152
_AFTER_BACK, _AFTER_FACE = 13, 40

_RANKS = (
    "M0 24L8 0l8 24M3 17h10",
    "M1 6c0-8 14-8 14 0c0 6-14 10-14 18h14",
    "M1 0h13L7 9c11 0 11 15 0 15c-3 0-5-1-6-3",
    "M12 24V0L0 17h16",
    "M14 0H3L2 10c5-3 13-1 13 6c0 9-11 10-14 5",
    "M12 0C5 1 1 8 1 16c0 11 14 11 14 1c0-9-12-10-14-1",
    "M1 0h14L6 24",
    "M8 11C0 10 1 0 8 0s8 10 0 11C-2 12-1 24 8 24s10-12 0-13",
    "M4 24c7-1 11-8 11-16C15-3 1-3 1 7c0 9 12 10 14 1",
    "M0 4l4-4v24M19 0c-9 0-9 24 0 24s9-24 0-24",
    "M13 0v17c0 9-12 9-12 1",
    "M9 0C-3 0-3 24 9 24S21 0 9 0M11 18l8 8",
    "M1 0v24M15 0L1 15M6 10l10 14",
)
"""From Ace to King, each 24 high."""
_SUIT_AFTER = {10: 53, 11: 39, 12: 45}
"""Where the suit stands beside a rank of another width than most."""


@dataclass(frozen=True)
class DrawnPile:
    x: float
    y: float
    """In cards, as in a layout."""
    is_fanned: bool
    cards: list[str]
    """Such as "H12", bottom card first. A face-down one is BACK, and a marked one ends in "*"."""


def piles_of(rules: Rules, position: Position, marked: Collection[Card] = ()) -> list[DrawnPile]:
    """As an upright phone lays them out."""

    def faces(cards: Collection[Card]) -> list[str]:
        return [f"{card.suit}{card.rank}{'*' * (card in marked)}" for card in cards]

    places = portrait_places(rules)
    held = {f"f{index}": faces(it) for index, it in enumerate(foundation_piles(rules, position))}
    for kind, ids, _ in side_piles(rules):
        cards = faces(position.pile(kind.field))
        cards = [BACK] * len(cards) if kind.hidden == "all" else cards
        held |= {name: cards[index :: len(ids)] for index, name in enumerate(ids)}
    columns = (
        DrawnPile(x, places.columns_y, True, [BACK] * len(it.face_down) + faces(it.face_up))
        for x, it in enumerate(position.columns)
    )
    others = (
        DrawnPile(float(str(spot["x"])), float(str(spot["y"])), False, held[name])
        for name, spot in places.others.items()
    )
    return [*others, *columns]


def table_svg(
    piles: list[DrawnPile],
    description: str,
    colours: Mapping[str, str] = USUAL_COLOURS,
    size: tuple[int, int] | None = None,
    *,
    with_art: bool = True,
) -> str:
    """`description` is its alternative text. With a `size`, the table lies in its middle.

    A page of many pictures leaves the art out of each, and has `card_art` once."""
    placed = [spot for pile in piles for spot in _spots_of(pile)]
    width = max((x for x, _, _ in placed), default=0) + _CARD_WIDTH + 2 * _MARGIN
    height = max((y for _, y, _ in placed), default=0) + _CARD_HEIGHT + 2 * _MARGIN
    shapes = "\n".join(
        f'<g transform="translate({x + _MARGIN:g} {y + _MARGIN:g})">{card_shape(card, colours)}</g>'
        for x, y, card in placed
    )
    across, down = size or (round(width * 0.6), round(height * 0.6))
    text = html.escape(" ".join("".join(filter(str.isprintable, it)) for it in description.split()))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" '
        f'viewBox="0 0 {across} {down}" role="img" aria-label="{text}"><title>{text}</title>\n'
        f'<rect width="{across}" height="{down}" fill="{colours["table"]}"/>\n'
        f'<svg width="{across}" height="{down}" viewBox="0 0 {width:g} {height:g}">\n'
        f"{card_art() if with_art else ''}{shapes}\n</svg></svg>\n"
    )


def _spots_of(pile: DrawnPile) -> Iterator[tuple[float, float, str]]:
    """Each card that shows, with its corner. An empty pile has the one card ""."""
    x, y = pile.x * _ACROSS, pile.y * _DOWN
    for card in (pile.cards if pile.is_fanned else pile.cards[-1:]) or [""]:
        yield x, y, card
        y += _AFTER_BACK if card == BACK else _AFTER_FACE


@cache
def card_art() -> str:
    """The definitions that every card's shape refers to. The table uses the same file."""
    art = (data_folder("generator") / "runtime/table/cards.svg").read_text("utf-8")
    return re.sub(r"(?s)<!--.*?-->|</?svg.*?>|\n\s*", "", art)


def card_shape(card: str, colours: Mapping[str, str]) -> str:
    """`card` is as in a DrawnPile, or empty for a pile's outline."""
    box = f'<rect width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="8"'
    if not card:
        return f'{box} fill="#8883" stroke="#aaa9" stroke-width="2" stroke-dasharray="7 5"/>'
    if card == BACK:
        return f'<use href="#yk-back" color="{colours["back"]}"/>{box} fill="none" stroke="#0007"/>'
    name, tint = card.rstrip("*"), "#ffe48f" if card.endswith("*") else "#fff"
    ink, rank = colours["red" if card[0] in "HD" else "black"], int(name[1:])
    return (
        f'{box} fill="{tint}" stroke="#0007"/>'
        f'<path d="{_RANKS[rank - 1]}" transform="translate(10 8) scale(.95)" fill="none" '
        f'stroke="{ink}" stroke-width="4.8" stroke-linecap="round" stroke-linejoin="round"/>'
        f'<use href="#yk-{card[0]}" transform="translate({_SUIT_AFTER.get(rank, 42)} 19.5) '
        f'scale(1.15)" fill="{ink}"/><use href="#yk-{name}" color="{ink}"/>'
    )
