"""The commands work on the oldest Node that we declare."""

import subprocess
import sys
from pathlib import Path

import pytest

from support.known import ROOT
from yukon_module.checking.check import check_module
from yukon_module.checking.report import Status
from yukon_module.checking.scope import Scope, parse_replay
from yukon_module.checking.subject import open_subject
from yukon_module.game.deal import deal
from yukon_module.game.rules import Rules
from yukon_module.host.checkout import open_host
from yukon_module.solving.node_solver import NodeSolver
from yukon_module.solving.solver import Limits
from yukon_module.tools.node import OLDEST_NODE

NODE = Path(sys.prefix, "oldest-node/bin/node")
MISSING = "The oldest Node is missing; install micromamba and run make tools."
needs_node = pytest.mark.skipif(not NODE.exists(), reason=MISSING)


@pytest.fixture(autouse=True)
def oldest_node(monkeypatch):
    monkeypatch.setenv("YUKON_NODE", str(NODE))


@needs_node
def test_a_short_check_passes():
    with open_subject(ROOT / "conformance/valid/yukon.js", None, open_host()) as subject:
        checks = check_module(Scope(subject, only="same-deal", replay=parse_replay("1"))).checks
    assert [check.status for check in checks] == [Status.PASS]


@needs_node
def test_the_solver_runs():
    with NodeSolver(Rules()) as solver:
        assert solver.solve(deal(Rules(), 1), Limits(nodes=9000)).verdict == "won"


@pytest.mark.full
def test_every_check_passes(yukon):
    assert NODE.exists(), MISSING
    version = subprocess.check_output([NODE, "--version"], text=True)
    assert version.startswith("v{}.{}.".format(*OLDEST_NODE))
    result = yukon("check")
    assert result.returncode == 0, result.stdout
