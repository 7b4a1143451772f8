"""Reading the reports of `yukon check` and `yukon fit`."""

import json
import re

from support.known import ROOT

CONFORMANCE = ROOT / "conformance"


def broken_modules(command):
    """Each module that the command must catch, with the check that is meant for it."""
    paths = sorted((CONFORMANCE / "broken").glob("*.js"))
    claims = {path: re.search(r"Caught by: (\S+) (\S+)", path.read_text()) for path in paths}
    return {path.stem: (path, claim[2]) for path, claim in claims.items() if claim[1] == command}


def statuses(result):
    return {check["name"]: check["status"] for check in json.loads(result.stdout)["checks"]}


def not_passed(result):
    return {name: status for name, status in statuses(result).items() if status != "pass"}
