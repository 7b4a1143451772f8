"""The JavaScript solver, in a Node process that lasts for many positions."""

from typing import Self

from yukon_module.errors import OptionError
from yukon_module.game.cards import TWO_DECKS
from yukon_module.game.position import DEAL, PILE_KINDS, Move, Position
from yukon_module.game.rules import Rules
from yukon_module.game.verdict import Verdict
from yukon_module.generating.features import rule_parts, search_for
from yukon_module.generating.runtime import rule_values
from yukon_module.resources import data_folder
from yukon_module.solving.solver import Limits, Solution, Solver
from yukon_module.tools.bridge import AnAnswer, Answer, Bridge, NodeError

_QUESTIONS = data_folder("generator") / "questions" / "questions.js"
_HOME = -1
_CARDS = dict(enumerate(TWO_DECKS)) | {-2: DEAL.card}
_CARD_NUMBERS = {card: number for number, card in _CARDS.items()}


class _Solved(Answer):
    verdict: Verdict
    line: list[tuple[int, int]]
    nodes: int
    effort: int
    ms: float


class NodeSolver(Solver):
    def __enter__(self) -> Self:
        self._bridge = Bridge(_QUESTIONS).__enter__()
        return self

    def __exit__(self, *error: object) -> None:
        self._bridge.__exit__(*error)

    def _search(self, position: Position, limits: Limits, shorten: bool) -> Solution:
        solved = self._ask(
            "solve",
            _Solved,
            position,
            **({} if limits.pruning else {"search": "best-first"}),
            nodes=limits.nodes,
            seconds=limits.seconds,
            maxBytes=limits.max_bytes,
            pruning=limits.pruning,
            shorten=shorten,
        )
        line = decode_line(solved.line)
        return Solution(solved.verdict, line, solved.nodes, solved.ms, solved.effort)

    def _ask(
        self, question: str, shape: type[AnAnswer], position: Position, **given: object
    ) -> AnAnswer:
        """Asks an export of generator/questions/questions.js about the position."""
        subject = encode_rules(self.rules) | {"board": encode_position(position)}
        try:
            return self._bridge.ask(question, shape, **(subject | given))
        except NodeError as error:
            raise OptionError(
                f"The solver in Node failed: {error}",
                "try again with less memory, or with the python engine",
                "try again with a lower --memory, or with --engine python",
            ) from error


def encode_rules(rules: Rules) -> dict[str, object]:
    """The Subject of questions/positions.js, without its board."""
    return {"rules": rule_values(rules), "parts": rule_parts(rules), "search": search_for(rules)}


def encode_position(position: Position) -> dict[str, object]:
    """The Board of rules/types.d.ts."""
    return {
        "columns": [[_CARD_NUMBERS[card] for card in column.cards] for column in position.columns],
        "faceDown": [len(column.face_down) for column in position.columns],
        "piles": {
            kind.name: [_CARD_NUMBERS[card] for card in position.pile(field)]
            for field, kind in PILE_KINDS.items()
        },
        "pass": position.pass_number,
    }


def encode_line(line: list[Move]) -> list[tuple[int, int]]:
    return [(_CARD_NUMBERS[card], _HOME if to is None else to) for card, to in line]


def decode_line(line: list[tuple[int, int]]) -> list[Move]:
    return [Move(_CARDS[card], None if to == _HOME else to) for card, to in line]
