"""The game's own coach, asked through Node: hints, fair play, grades and review."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from yukon_module.errors import YukonError
from yukon_module.game.deal import MAX_DEAL, deal
from yukon_module.game.engine import play
from yukon_module.game.position import Move, Position
from yukon_module.game.verdict import Verdict
from yukon_module.generating.training import training_for
from yukon_module.solving.node_solver import NodeSolver, decode_line, encode_line, encode_position
from yukon_module.solving.prover import WhyLost
from yukon_module.tools.bridge import AnAnswer, Answer

Grade = Literal["easy", "medium", "hard"]
Cause = Literal["mistake", "luck", "unknown"]
_GRADING_NODES = 2000
_MOST_TRIED, _MOST_WINNABLE_TRIED = 10000, 300


class Reason(Answer):
    key: str
    """Of its sentence in the catalogues."""
    card: int = 0
    column: int = 0


class _Line(Answer):
    line: list[tuple[int, int]]
    verdict: Verdict | None = None
    reason: Reason | None = None


class _Graded(Answer):
    grade: Grade | Literal["lost", "unknown"]


class _Sorted(Answer):
    is_winnable: bool
    is_of_kind: bool


class _Reviewed(Answer):
    last_winnable: int
    first_lost: int
    cause: Cause | None
    saving: list[tuple[int, int]]
    win: list[tuple[int, int]]
    why: WhyLost | None


@dataclass(frozen=True)
class Hint:
    move: Move | None
    verdict: Verdict | None
    """A fair hint has none."""
    reason: Reason | None


@dataclass(frozen=True)
class Review:
    moves: list[Move]
    positions: list[Position]
    """One more than the moves."""
    verdicts: list[Verdict]
    """For each position."""
    cause: Cause | None
    """Of the loss, if it is known which move lost."""
    saving: Move | None
    """What would have kept the win, in place of the losing move."""
    win: list[Move]
    """From the last position that is known to have one."""
    why: WhyLost | None
    """The first position that is known to be lost is so for this reason, if it is short."""

    @property
    def better(self) -> Move | None:
        """The saving move, if fair play clearly prefers it."""
        return self.saving if self.cause == "mistake" else None

    @property
    def losing_move(self) -> int | None:
        """Counted from 1."""
        return self.verdicts.index("lost") if self.cause else None


class Coach(NodeSolver):
    def _ask(
        self, question: str, shape: type[AnAnswer], position: Position, **given: object
    ) -> AnAnswer:
        return super()._ask(question, shape, position, training=training_for(self.rules), **given)

    def hint(self, position: Position, *, is_fair: bool) -> Hint:
        found = self._ask("hint", _Line, position, isFair=is_fair)
        return Hint(next(iter(decode_line(found.line)), None), found.verdict, found.reason)

    def play_fairly(self, position: Position, budget: int | None) -> list[Move]:
        return decode_line(self._ask("playFairly", _Line, position, budget=budget).line)

    def grade(self, number: int, nodes: int = _GRADING_NODES) -> Grade | None:
        """None unless that many nodes find the deal winnable."""
        start = deal(self.rules, number)
        grade = self._ask("grade", _Graded, start, number=number, nodes=nodes).grade
        return None if grade == "lost" or grade == "unknown" else grade

    def sort(self, number: int, kind: str) -> _Sorted:
        """Whether a quick search wins the deal, and if so whether it is of that kind."""
        return self._ask("sort", _Sorted, deal(self.rules, number), kind=kind, nodes=_GRADING_NODES)

    def next_of_grade(self, grade: str, first: int) -> int:
        winnable = 0
        for tried in range(_MOST_TRIED):
            number = (first + tried - 1) % MAX_DEAL + 1
            if (found := self.sort(number, grade)).is_of_kind:
                return number
            if (winnable := winnable + found.is_winnable) == _MOST_WINNABLE_TRIED:
                break
        raise YukonError(
            f"{self.rules.name} has too few {grade} deals: there is none from {first} to {number}; "
            "choose another grade."
        )

    def review(self, start: Position, moves: list[Move]) -> Review:
        """The moves must be legal."""
        positions = list(accumulate(moves, lambda at, m: play(self.rules, at, m), initial=start))
        boards = list(map(encode_position, positions))
        found = self._ask("review", _Reviewed, start, line=encode_line(moves), boards=boards)
        verdicts: list[Verdict] = [
            "won" if at <= found.last_winnable else "unknown" if at < found.first_lost else "lost"
            for at in range(len(positions))
        ]
        win, saving = decode_line(found.win), next(iter(decode_line(found.saving)), None)
        if found.last_winnable >= 0:
            self.require_win(positions[found.last_winnable], win)
        return Review(moves, positions, verdicts, found.cause, saving, win, found.why)
