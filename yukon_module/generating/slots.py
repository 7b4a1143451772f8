"""The places in a game module that a rule's template may fill, each with whole statements."""

import textwrap
from collections.abc import Callable

import jinja2

SLOTS = {
    "functions": "Above the class.",
    "fitsOn": "In fitsOn(card, top). The last must return.",
    "fields": "The class's fields.",
    "getters": "Its getters.",
    "methods": "Its other members.",
    "foundations": "In init(), before the columns are made.",
    "init": "In init(), with `deck` holding what the columns left.",
    "canPick": "In canPick(pile, idx), for a face-up card.",
    "canDrop": "In canDrop(from, idx, to), with `card`. The last must return.",
    "afterMove": "In afterMove(from, to), before an uncovered card turns.",
    "afterTurn": "In afterMove(from, to), after that.",
    "badge": "In badge(pile), returning the text under a pile.",
    "isWon": "The body of isWon().",
    "firstTargets": "In targets(), adding to the start of `targets`, which has the columns.",
    "lastTargets": "In targets(), adding to its end.",
    "isNeeded": "A plain module's Collect: returns true to keep `card`, given `inPlay`.",
    "hasMoves": "A plain module's hasMoves(), before it searches.",
    "hint": "A plain module's hint(), where no new way on was found.",
    "searchMoves": "A plain module's search, adding to `steps`.",
    "progress": "A plain module's search, adding to `progress`.",
}


class TemplateError(Exception):
    """A fault in one of our own templates."""


class Slots:
    def __init__(self) -> None:
        self._pieces: dict[str, list[str]] = {name: [] for name in SLOTS}

    def take(self, template: jinja2.Template, **values: object) -> None:
        """A rule's template has only blocks like {% call fill("canPick") %}…{% endcall %}."""
        filled = []

        def fill(name: str, caller: Callable[[], str]) -> str:
            piece, pieces = caller().strip(), self._of(name)
            if piece and not piece.endswith((";", "}")):
                raise TemplateError(f"The slot {name} takes whole statements, not {piece!r}")
            pieces += [f"{piece}\n"] if piece else []
            filled.append(name)
            return ""

        if stray := template.render(fill=fill, **values).strip():
            raise TemplateError(f"{template.name} has {stray!r} outside any slot")
        if not filled:
            raise TemplateError(f"{template.name} fills no slot")

    def text(self, name: str, indent: int, apart: bool = False) -> str:
        """For the module's template. `apart` puts an empty line after each piece."""
        pieces = (piece + "\n" * apart for piece in self._of(name))
        return textwrap.indent("".join(pieces), " " * indent)

    def _of(self, name: str) -> list[str]:
        if name not in SLOTS:
            raise TemplateError(f"There is no slot {name}; there are {', '.join(SLOTS)}")
        return self._pieces[name]
