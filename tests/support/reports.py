"""Reading the reports of `yukon check` and `yukon fit`."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from support.known import ROOT

CONFORMANCE = ROOT / "conformance"


class Broken(NamedTuple):
    path: Path
    check: str
    finding: str
    """Some of the text of its failure, written as "message: expected, actual"."""

    def assert_caught_in(self, report):
        [check] = [check for check in report.checks if check.name == self.check]
        failures = [each for each in check.findings if not each.is_warning]
        texts = [f"{each.message}: {each.expected}, {each.actual}" for each in failures]
        assert any(self.finding in text for text in texts), texts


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
