"""The commands work on the oldest Node that we declare."""

import subprocess
import sys
from pathlib import Path

import pytest

from support.known import ROOT
from yukon_module import check, deal, solve
from yukon_module.tools.node import OLDEST_NODE, find_node

NODE = Path(sys.prefix, "oldest-node/bin/node")


@pytest.fixture(autouse=True)
def oldest_node(monkeypatch):
    assert NODE.exists(), "The oldest Node is missing; install micromamba and run make tools."
    monkeypatch.setenv("YUKON_NODE", str(NODE))


def test_a_short_check_passes():
    assert check(ROOT / "conformance/valid/yukon.js", only="same-deal", replay="1").ok


def test_the_solver_runs():
    assert solve(deal(1), nodes=9000).verdict == "won"


def test_every_check_passes(yukon):
    version = subprocess.check_output([NODE, "--version"], text=True)
    assert version.startswith("v{}.{}.".format(*OLDEST_NODE))
    result = yukon("check")
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("version", "serves"),
    [("18.18.2", False), ("18.19.0", True), ("19.9.0", False), ("20.5.1", False), ("20.6.0", True)],
)
def test_a_node_without_module_register_is_passed_over(tmp_path, monkeypatch, version, serves):
    (tmp_path / "node").write_text(f"#!/bin/sh\necho v{version}\n")
    (tmp_path / "node").chmod(0o755)
    monkeypatch.delenv("YUKON_NODE")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert (find_node() == tmp_path / "node") == serves
