"""Runs the scripts in node/, which play a built page's state and record with no DOM."""

import json
import subprocess
from pathlib import Path

import pytest
from rjsmin import jsmin

from support.known import ROOT
from yukon_module.files import read_folder, write_files
from yukon_module.game.rules import Rules
from yukon_module.generating.module import game_files, runtime_at
from yukon_module.generating.runtime import runtime_files
from yukon_module.generating.text import Wording
from yukon_module.host.checkout import CORE_FILES
from yukon_module.tools.node import find_node, node_environment

SCRIPTS = Path(__file__).parent / "node"
SAME_PROGRAM = """
import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
const tree = (text) => JSON.stringify(
  parse(text, { ecmaVersion: 'latest', sourceType: 'module' }),
  (key, value) => (key === 'start' || key === 'end' ? undefined : value));
const pairs = Object.entries(JSON.parse(readFileSync(0, 'utf8')));
console.log(pairs.filter(([, [a, b]]) => tree(a) !== tree(b)).map(([name]) => name).join());
"""


def page_modules(rules, host):
    """Laid out as in a build, but not joined, so that a test can import any one of them."""
    own = read_folder(ROOT / "site")
    files = {name: own[name].replace(b"/../../generator/runtime/", b"/runtime/") for name in own}
    files |= {name: (host.root / name).read_bytes() for name in CORE_FILES}
    files |= {f"js/games/{n}": it for n, it in game_files(Wording(rules), "../runtime").items()}
    return files | runtime_at("js/runtime") | {"package.json": b'{"type": "module"}'}


@pytest.mark.parametrize("script", sorted(path.name for path in SCRIPTS.glob("*.test.mjs")))
def test_the_state_passes(script, host, tmp_path):
    sites = {"usual": Rules(), "score": Rules(reveal_points=6)}
    for name, rules in sites.items():
        write_files(tmp_path / name, page_modules(rules, host))
    settings = {
        "SITE": str(tmp_path / "usual"),
        "SITES": json.dumps({name: str(tmp_path / name) for name in sites}),
    }
    result = subprocess.run(
        [find_node(), SCRIPTS / script],
        capture_output=True,
        text=True,
        env=node_environment() | settings,
    )
    assert result.returncode == 0, result.stdout + result.stderr


def test_minifying_changes_no_program():
    sources = read_folder(ROOT / "site") | dict(runtime_files())
    pairs = {
        name: [source.decode(), jsmin(source).decode()]
        for name, source in sources.items()
        if name.endswith(".js")
    }
    command = [find_node(), "--input-type=module", "--eval", SAME_PROGRAM]
    result = subprocess.run(
        command, input=json.dumps(pairs), capture_output=True, text=True, cwd=ROOT
    )
    assert (result.stdout.strip(), result.stderr) == ("", "")
