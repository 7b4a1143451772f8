"""The JavaScript solver, run in a Node process that lasts for many positions."""

import json
import re
import subprocess
import tempfile
from contextlib import ExitStack, suppress
from typing import Any, Self

from yukon_module.errors import YukonError
from yukon_module.game.cards import DECK
from yukon_module.game.position import Move, Position
from yukon_module.generating.runtime import rule_values, search_for
from yukon_module.resources import data_folder
from yukon_module.solving.solver import Limits, Solution, Solver
from yukon_module.tools.node import find_node

_SCRIPT = data_folder("conformance") / "solving" / "answer.mjs"
_HOME = -1
_CARD_NUMBERS = {card: number for number, card in enumerate(DECK)}


class NodeSolver(Solver):
    def __enter__(self) -> Self:
        with ExitStack() as stack:
            # A file, because a pipe that nobody reads would fill up and stall Node.
            self._errors = stack.enter_context(tempfile.TemporaryFile())
            self.process = subprocess.Popen(
                [find_node(), _SCRIPT],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
            )
            stack.enter_context(suppress(BrokenPipeError))
            stack.enter_context(self.process)
            stack.callback(self.process.kill)
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._cleanup.close()

    def _search(self, position: Position, limits: Limits, shorten: bool) -> Solution:
        answer = self._ask(
            {
                "rules": rule_values(self.rules),
                "search": search_for(self.rules) if limits.pruning else "general",
                "position": encode_position(position),
                "nodes": limits.nodes,
                "seconds": limits.seconds,
                "maxBytes": limits.max_bytes,
                "pruning": limits.pruning,
                "shorten": shorten,
            }
        )
        moves = [decode_move(card, to) for card, to in answer["moves"]]
        return Solution(answer["verdict"], moves, answer["nodes"], answer["ms"])

    def _ask(self, question: dict[str, object]) -> Any:
        assert self.process.stdin and self.process.stdout
        try:
            self.process.stdin.write(json.dumps(question).encode() + b"\n")
            self.process.stdin.flush()
            return json.loads(self.process.stdout.readline())
        except (OSError, ValueError) as error:
            raise YukonError(
                f"Node stopped while solving ({self._cause_of_death()}); "
                "try again with a lower --memory, or with --engine python."
            ) from error

    def _cause_of_death(self) -> str:
        try:
            status = self.process.wait(timeout=2)
        except subprocess.TimeoutExpired:
            return "it printed something other than an answer"
        self._errors.seek(0)
        if said := re.search(r"(?im)^(\w*|fatal )error\b.*", self._errors.read().decode("latin-1")):
            return said[0].strip()[:200]
        return f"killed by signal {-status}" if status < 0 else f"exit status {status}"


def encode_position(position: Position) -> dict[str, object]:
    """The Board of rules/position.js."""
    return {
        "columns": [[_CARD_NUMBERS[card] for card in column.cards] for column in position.columns],
        "faceDown": [len(column.face_down) for column in position.columns],
    }


def decode_move(card: int, to: int) -> Move:
    return Move(DECK[card], None if to == _HOME else to)
