"""The rules of one game in the Yukon family. The defaults are Yukon's."""

from dataclasses import dataclass, fields, replace
from itertools import pairwise
from typing import Literal

from yukon_module.game.cards import ACE, DECK, KING, TWO_DECKS, Card

Build = Literal["alternate-colour", "same-suit", "other-suit", "any-suit"]
Direction = Literal["down", "up-or-down"]
Empty = Literal["king", "any", "none"]
Moved = Literal["block", "sequence", "card"]
Stock = Literal["none", "columns", "waste"]
Goal = Literal["cards", "runs", "runs-in-place"]
WORDING = ("id", "name", "description")


@dataclass(frozen=True)
class Rules:
    id: str = "yukon"
    name: str = "Yukon"
    face_down: tuple[int, ...] = (0, 1, 2, 3, 4, 5, 6)
    face_up: tuple[int, ...] = (1, 5, 5, 5, 5, 5, 5)
    build: Build = "alternate-colour"
    direction: Direction = "down"
    empty: Empty = "king"
    take_back: bool = False
    foundation_points: int = 10
    reveal_points: int = 5
    decks: int = 1
    wrap: bool = False
    cells: int = 0
    cells_dealt: bool = False
    cells_refill: bool = True
    stock: Stock = "none"
    draw: int = 1
    passes: int | Literal["unlimited"] = 1
    goal: Goal = "cards"
    start_points: int = 0
    move: Moved = "block"
    reserve: int = 0
    move_points: int = 0
    description: str = ""

    @property
    def cards(self) -> tuple[Card, ...]:
        return TWO_DECKS[: len(DECK) * self.decks]

    @property
    def foundation_count(self) -> int:
        return 0 if self.goal == "runs-in-place" else 4 * self.decks

    @property
    def stock_size(self) -> int:
        """How many cards the deal leaves over."""
        return len(self.cards) - sum(self.face_down + self.face_up) - sum(self.dealt_aside.values())

    @property
    def dealt_aside(self) -> dict[str, int]:
        """How many cards the deal gives to piles other than the columns and the stock."""
        return {"the dealt cells": self.cells * self.cells_dealt, "reserve.count": self.reserve}

    @property
    def changed_fields(self) -> list[str]:
        """Those that do not have Yukon's value."""
        return [each.name for each in fields(self) if getattr(self, each.name) != each.default]

    @property
    def play(self) -> "Rules":
        """Without the wording and the scores, which make no difference to what can be won."""
        idle = (name for name in self.changed_fields if name in WORDING or name.endswith("_points"))
        return replace(self, **{name: getattr(Rules, name) for name in idle})

    def is_yukon_but_for(self, *names: str) -> bool:
        """Whether play differs in these fields at most. A shortcut lists those that its argument
        covers, so that a new rule turns it off."""
        return set(self.play.changed_fields) <= set(names)

    @property
    def has_twins(self) -> bool:
        """Whether Lemmas 1 to 14 of docs/solver-proof.md hold."""
        deal = ("face_down", "face_up")
        if self.decks == 2:
            return self.is_yukon_but_for(*deal, "decks", "build") and self.build == "same-suit"
        return self.is_yukon_but_for(*deal, "goal") and self.goal != "runs"

    @property
    def column_count(self) -> int:
        return len(self.face_up)

    @property
    def class_name(self) -> str:
        """The module's one export: relaxed-yukon gives RelaxedYukon."""
        return "".join(word.capitalize() for word in self.id.split("-"))

    def can_move(self, block: tuple[Card, ...]) -> bool:
        """Whether these face-up cards, the last of a column, may move together."""
        if self.move == "sequence":
            return all(self.fits(card, top) for top, card in pairwise(block))
        return self.move == "block" or len(block) == 1

    def fits(self, card: Card, top: Card | None) -> bool:
        """Whether `card` may be put on `top`, or on an empty column if `top` is None."""
        if top is None:
            return self.empty == "any" or (self.empty == "king" and card.rank == KING)
        steps = (1, -1) if self.direction == "up-or-down" else (1,)
        step = top.rank - card.rank
        if self.wrap and {top.rank, card.rank} == {ACE, KING}:
            step = 1 if top.rank == ACE else -1
        if step not in steps:
            return False
        match self.build:
            case "alternate-colour":
                return card.is_red != top.is_red
            case "same-suit":
                return card.suit == top.suit
            case "other-suit":
                return card.suit != top.suit
            case "any-suit":
                return True
