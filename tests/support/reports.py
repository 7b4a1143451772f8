"""Reading the reports of `yukon check` and `yukon fit`."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from support.known import ROOT

CONFORMANCE = ROOT / "conformance"
GAMES = ROOT / "upstream/stand-in/js/games"


class Broken(NamedTuple):
    path: Path
    check: str
    finding: str
    """Some of the text of its failure or "warning: ", written as "message: expected, actual"."""

    def assert_caught_in(self, report):
        [check] = [check for check in report.checks if check.name == self.check]
        wanted = self.finding.removeprefix("warning: ")
        found = [each for each in check.findings if each.is_warning == (wanted != self.finding)]
        texts = [f"{each.message}: {each.expected}, {each.actual}" for each in found]
        assert any(wanted in text for text in texts), check.findings


def broken_modules(command):
    """Each module that the command must catch, by name, as its heading describes it."""
    paths = sorted((CONFORMANCE / "broken").glob("*.js"))
    heading = re.compile(r"// Caught by: (\S+) (\S+)\n// Finding: (.+)")
    claims = {path: heading.search(path.read_text()).groups() for path in paths}
    return {path.stem: Broken(path, *rest) for path, (by, *rest) in claims.items() if by == command}


def statuses(result):
    return {check["name"]: check["status"] for check in json.loads(result.stdout)["checks"]}


def not_passed(result):
    return {name: status for name, status in statuses(result).items() if status != "pass"}


def variant(folder, game, members):
    """One of the stand-in's games, or a valid module, with some members replaced."""
    base = next(it for it in (GAMES, CONFORMANCE / "valid") if (it / f"{game}.js").exists())
    (folder / "base.js").write_text((base / f"{game}.js").read_text("utf-8"), "utf-8")
    imports = "import * as games from './base.js';\nconst [Base] = Object.values(games);\n"
    (folder / "game.js").write_text(f"{imports}export class Game extends Base {{\n{members}\n}}\n")
    return folder / "game.js"
