"""A module running in Node, where it may throw, hang, print or exit.

Each method is a question of conformance/checking/questions.js, and may raise NodeError.
"""

import re
import subprocess
from collections.abc import Iterable, Sequence
from typing import Self
from urllib.parse import unquote

from yukon_module.checking.report import Finding, SourceFile
from yukon_module.checking.rules.boards import Board
from yukon_module.checking.scripts import Script, ScriptedFinding
from yukon_module.checking.subject import Subject
from yukon_module.errors import YukonError
from yukon_module.resources import data_folder
from yukon_module.tools.bridge import Answer, Bridge
from yukon_module.tools.node import find_node, node_environment

_QUESTIONS = data_folder("conformance") / "checking" / "questions.js"
_NODE_OPTIONS = ("--max-old-space-size=1024", "--no-warnings")
_SILENT_SECONDS = 8


class Loaded(Answer):
    id: str | None
    has_class: bool
    findings: list[Finding]
    """Of the check `exports`."""


class RandomGame(Answer):
    script: Script
    throws: bool
    """Whether its last step does."""
    is_won: bool


class View(Answer):
    """What a module of the Yukon family shows in one position."""

    board: Board
    legal: list[str]
    score: object
    is_won: bool
    has_moves: bool


class Observed(Answer):
    views: list[View]
    """At the start and after each step, until an exception."""
    error: str | None


class Endings(Answer):
    endings: list[Script]
    """Each wins, clears the table or throws."""
    bare: list[Script]
    """Each leaves cards only at home, in the stock and in the waste."""
    deals: int


class _Covered(Answer):
    url: str
    lines: list[str]
    never_ran: list[int]


class _Coverage(Answer):
    files: list[_Covered]


class _Steps(Answer):
    steps: list[str | None]


class _Games(Answer):
    games: list[RandomGame]


class _Findings(Answer):
    findings: list[tuple[Finding, Script]]


class _Boards(Answer):
    boards: list[Board]


class Driver:
    def __init__(self, subject: Subject) -> None:
        self._urls = {
            "module": subject.path.as_uri(),
            "games": subject.games_folder.as_uri().removesuffix("/") + "/",
            "hostScripts": (subject.host.root / "js").as_uri() + "/",
        }
        self._node = Bridge(_QUESTIONS, *_NODE_OPTIONS, seconds=_SILENT_SECONDS)

    def __enter__(self) -> Self:
        self._node.__enter__()
        return self

    def __exit__(self, *error: object) -> None:
        self._node.__exit__(*error)

    @property
    def printed(self) -> str:
        return self._node.printed

    def load(self, *, counts_lines: bool = False) -> Loaded:
        """Call this first. `coverage` needs lines counted, which can halve the module's speed."""
        return self._node.ask("load", Loaded, countsLines=counts_lines, **self._urls)

    def coverage(self) -> list[SourceFile]:
        """The module's own files, with the lines that no question so far has run."""
        files = self._node.ask("coverage", _Coverage, **self._urls).files
        return [
            SourceFile(unquote(file.url.rpartition("/")[2]), file.lines, file.never_ran)
            for file in files
        ]

    def find_endings(self, seed: int, depth: int) -> Endings:
        return self._node.ask("endings", Endings, seed=seed, depth=depth)

    def respell(self, script: Script) -> Script:
        """The script in the notation, whichever way its steps were written."""
        if not script.steps:
            return script
        steps = self._node.ask("respell", _Steps, **_fields(script)).steps
        if None in steps:
            raise YukonError(
                f"{script.steps[steps.index(None)][:40]!r} is no step of this game; "
                "write one as in 7H>3, 7H>F, tap:7H, tap:stock, collect or undo."
            )
        return Script(script.deal, tuple(filter(None, steps)))

    def play_at_random(self, starts: Iterable[Script], steps: int, seed: int) -> list[RandomGame]:
        """Each script, with that many more steps unless it ends sooner."""
        given = list(map(_fields, starts))
        return self._node.ask("writeScripts", _Games, starts=given, length=steps, seed=seed).games

    def run_check(self, name: str, *scripts: Script) -> list[ScriptedFinding[Script]]:
        """For each message of the check, the finding that needs the fewest steps."""
        answer = self._node.ask("runCheck", _Findings, name=name, scripts=[*map(_fields, scripts)])
        return [ScriptedFinding(name, finding, script) for finding, script in answer.findings]

    def openings(self, deals: Sequence[int], *, typed: bool = False) -> list[Board]:
        """A typed deal goes through `fromDeal`, as when a player enters its number."""
        return self._node.ask("openings", _Boards, deals=deals, typed=typed).boards

    def observe(self, script: Script, board: Board | None = None) -> Observed:
        """Plays the script from the board, or else from its deal."""
        return self._node.ask("observe", Observed, board=board, **_fields(script))


def _fields(script: Script) -> dict[str, object]:
    return {"deal": script.deal, "steps": script.steps}


def syntax_error_line(subject: Subject) -> int | None:
    """An import's SyntaxError does not say where it is."""
    run = subprocess.run(
        [str(find_node()), "--input-type=module", "--check"],
        input=subject.path.read_bytes(),
        capture_output=True,
        env=node_environment(),
        timeout=30,
    )
    line = re.search(rb"\[stdin\]:(\d+)", run.stderr)
    return int(line[1]) if line else None
