"""Runs the scripts in node/, which hold the JavaScript solver to docs/solver-proof.md."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from support.known import ROOT
from yukon_module.tools.node import find_node, node_environment

SCRIPTS = Path("tests/solving/node")
SOLVER = Path("generator/runtime/solver")
TOPICS = sorted(path.name.split(".")[0] for path in (ROOT / SCRIPTS).glob("*.test.mjs"))
MUTANTS = [
    pytest.param(topic, mutant, id=f"{topic}: {mutant['fault']}")
    for topic, mutants in json.loads((ROOT / SCRIPTS / "mutants.json").read_text("utf-8")).items()
    for mutant in mutants
]


def run_node(*arguments):
    # Most of what they allocate dies young, if it is given the room.
    command = [find_node(), "--min-semi-space-size=64", "--max-semi-space-size=64", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=node_environment())


@pytest.mark.parametrize("size", ["quick", "full"])
@pytest.mark.parametrize("topic", TOPICS)
def test_the_solver_passes(topic, size):
    result = run_node(ROOT / SCRIPTS / f"{topic}.test.mjs", size)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(("topic", "mutant"), MUTANTS)
def test_a_quick_test_catches_the_mutant(topic, mutant, tmp_path):
    """A mutant that comes with a board must be caught on that board."""
    for folder in (SCRIPTS, SOLVER, "generator/runtime/rules"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "tests/data").mkdir()
    for name in ("generator/package.json", "tests/data/verdicts.tsv"):
        shutil.copy(ROOT / name, tmp_path / name)
    path = tmp_path / SOLVER / mutant["file"]
    source = path.read_text("utf-8")
    assert source.count(mutant["old"]) == 1, "mutants.json no longer fits the source"
    path.write_text(source.replace(mutant["old"], mutant["new"]), "utf-8")

    only = [f"--test-name-pattern={mutant['fault']}$"] if "board" in mutant else []
    result = run_node(*only, tmp_path / SCRIPTS / f"{topic}.test.mjs")
    assert result.returncode == 1
    assert "ERR_ASSERTION" in result.stdout, result.stdout + result.stderr


def test_the_code_cites_every_lemma_and_no_other():
    proof = (ROOT / "docs/solver-proof.md").read_text("utf-8")
    sources = " ".join(path.read_text("utf-8") for path in (ROOT / SOLVER).rglob("*.js"))
    citations = re.findall(r"Lemmas? (\d+)(?: and (\d+))?", sources)
    cited = {number for numbers in citations for number in numbers if number}
    assert cited == set(re.findall(r"(?m)^\*\*Lemma (\d+)", proof))
