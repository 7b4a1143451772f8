"""The rules of one game in the Yukon family. The defaults are Yukon's."""

from dataclasses import dataclass
from typing import Literal

from yukon_module.game.cards import KING, Card

Build = Literal["alternate-colour", "same-suit", "other-suit", "any-suit"]
Direction = Literal["down", "up-or-down"]
Empty = Literal["king", "any"]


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

    @property
    def column_count(self) -> int:
        return len(self.face_up)

    @property
    def class_name(self) -> str:
        """The module's one export: relaxed-yukon gives RelaxedYukon."""
        return "".join(word.capitalize() for word in self.id.split("-"))

    def fits(self, card: Card, top: Card | None) -> bool:
        """Whether `card` may be put on `top`, or on an empty column if `top` is None."""
        if top is None:
            return self.empty == "any" or card.rank == KING
        steps = (1, -1) if self.direction == "up-or-down" else (1,)
        if top.rank - card.rank not in steps:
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
