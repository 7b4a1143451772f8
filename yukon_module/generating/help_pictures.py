"""The three small pictures with which the help begins. They need no other file."""

from yukon_module.game.rules import Rules
from yukon_module.generating.drawing import USUAL_COLOURS

_STEP = 13


def fitting(rules: Rules) -> str:
    return _picture(_column(20, _seven(rules), "6♥"))


def moving(rules: Rules) -> str:
    five = "5♥" if rules.build == "same-suit" else "5♣"
    carried = {"block": ["K♣", "2♦"], "sequence": [five], "card": []}[rules.move]
    return _picture(_column(1, "6♥", *carried) + _ARROW + _column(41, _seven(rules)))


def winning(rules: Rules) -> str:
    if rules.goal == "cards":
        return _picture(_column(1, "A♥") + _ARROW + _column(41, "K♥"))
    queen = "Q♠" if rules.build == "same-suit" else "Q♥"
    return _picture(_column(1, "K♠", queen, "J♠") + _ARROW + _column(41, "A♠"))


_ARROW = '<path d="M32 18h6m-3-3l3 3-3 3" fill="none" stroke="currentColor" stroke-width="1.6"/>'


def _seven(rules: Rules) -> str:
    return "7♥" if rules.build == "same-suit" else "7♠"


def _column(x: int, *cards: str) -> str:
    return "".join(
        f'<rect x="{x}" y="{1 + _STEP * at}" width="28" height="36" rx="3" fill="#fff" '
        f'stroke="#555"/><text x="{x + 3}" y="{12 + _STEP * at}" '
        f'fill="{USUAL_COLOURS["red" if card[1] in "♥♦" else "black"]}">{card}\ufe0e</text>'
        for at, card in enumerate(cards)
    )


def _picture(shapes: str) -> str:
    height = 38 + _STEP * max(0, shapes.count("<rect") - 1 - (_ARROW in shapes))
    return (
        f'<svg width="70" height="{height}" font-size="12" font-weight="700" aria-hidden="true">'
        f"{shapes}</svg>"
    )
