"""A module running in Node, where it may throw, hang, print or exit.

Each method is a question of conformance/checking/questions.js, and may raise NodeError or
MachineError.
"""

import re
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self
from urllib.parse import unquote

from yukon_module.checking.game_options import Options
from yukon_module.checking.report import Finding, SourceFile
from yukon_module.checking.rules.boards import Board
from yukon_module.checking.scripts import Script
from yukon_module.checking.subject import Subject
from yukon_module.errors import YukonError
from yukon_module.host.own_module import GameOption
from yukon_module.resources import data_folder
from yukon_module.tools.bridge import Answer, Bridge
from yukon_module.tools.node import find_node, node_environment

_QUESTIONS = data_folder("conformance") / "checking" / "questions.js"
_NODE_OPTIONS = ("--max-old-space-size=1024", "--no-warnings")
_SILENT_SECONDS = 4
"""For one call into the module, or for its import."""
Player = Literal["atRandom", "dealing"]


class Loaded(Answer):
    id: str | None
    has_class: bool
    exceptions: list[str]
    findings: list[Finding]
    """Of the check `exports`."""


@dataclass(frozen=True)
class Noted(Finding):
    spoils_game: bool = False
    """Whether it ended the game, as anything later would only follow from it."""
    call: str = ""
    """The hook that threw, if one did."""


class Found(Answer):
    check: str
    finding: Noted
    steps: int
    """How many steps lead to it."""


class Played(Answer):
    steps: tuple[str, ...]
    is_won: bool
    is_spoilt: bool
    digest: str
    """Of the cards, the score and the legal moves in each position."""
    findings: list[Found]
    """The first with each message."""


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


class _Options(Answer):
    options: list[GameOption]


class _Keys(Answer):
    keys: list[str]


class _Boards(Answer):
    boards: list[Board]


class Driver:
    def __init__(self, subject: Subject) -> None:
        self.options: Options = {}
        """Every game gets these, beside those of its script."""
        self._runtime = [path.as_uri() for path in subject.generated_parts]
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
        """Call this first. `coverage` needs lines counted."""
        given = {"countsLines": counts_lines, "runtime": self._runtime, **self._urls}
        return self._node.ask("load", Loaded, **given)

    def offered_options(self) -> list[GameOption]:
        return self._node.ask("offeredOptions", _Options).options

    def read_options(self) -> set[str]:
        """Those that its games have looked for, where they were not given."""
        return set(self._node.ask("readOptions", _Keys).keys)

    def coverage(self) -> list[SourceFile]:
        """The module's own files, with the lines that no question so far has run."""
        files = self._node.ask("coverage", _Coverage, **self._urls).files
        return [
            SourceFile(unquote(file.url.rpartition("/")[2]), file.lines, file.never_ran)
            for file in files
        ]

    def find_endings(self, seed: int, depth: int, options: Options) -> Endings:
        given = {**self.options, **options}
        found = self._node.ask("endings", Endings, seed=seed, depth=depth, options=given)
        for scripts in (found.endings, found.bare):
            scripts[:] = (replace(script, options=options) for script in scripts)
        return found

    def respell(self, script: Script) -> Script:
        """The script in the notation, whichever way its steps were written."""
        if not script.steps:
            return script
        steps = self._node.ask("respell", _Steps, **self._fields(script)).steps
        if None in steps:
            raise YukonError(
                f"{script.steps[steps.index(None)][:40]!r} is no step of this game; "
                "write one as in 7H>3, 7H>F, tap:7H, tap:stock, collect or undo."
            )
        return replace(script, steps=tuple(filter(None, steps)))

    def play(
        self, script: Script, checks: Iterable[str], player: Player | None = None, seed: int = 0
    ) -> Played:
        """Plays the script past the checks, and then lets the player go on."""
        given = {"checks": list(checks), "player": player, "seed": seed, **self._fields(script)}
        return self._node.ask("play", Played, **given)

    def openings(self, deals: Sequence[int], *, typed: bool = False) -> list[Board]:
        """A typed deal goes through `fromDeal`, as when a player enters its number."""
        given = {"deals": deals, "typed": typed, "options": self.options}
        return self._node.ask("openings", _Boards, **given).boards

    def observe(self, script: Script, board: Board | None = None) -> Observed:
        """Plays the script from the board, or else from its deal."""
        return self._node.ask("observe", Observed, board=board, **self._fields(script))

    def _fields(self, script: Script) -> dict[str, object]:
        options = {**self.options, **script.options}
        return {"deal": script.deal, "steps": script.steps, "options": options}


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
