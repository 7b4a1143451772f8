"""Generated modules, run in Node."""

import json
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from yukon_module.checking.driver import Driver
from yukon_module.checking.rules.boards import board_of
from yukon_module.checking.subject import Subject
from yukon_module.files import write_files
from yukon_module.game.notation import parse_position
from yukon_module.game.rules import Rules
from yukon_module.generating.module import module_files
from yukon_module.host.checkout import CORE_FILES
from yukon_module.resources import data_folder
from yukon_module.tools.node import find_node, node_environment

_PRELUDE = """
import { Game } from './js/engine.js';
import { boardOf, loadBoard, nameOf } from './board.js';
const [Yukon] = Object.values(await import(`./js/games/${process.argv[2]}.js`));
const runtime = (path) => import(`./js/games/${process.argv[2]}/runtime/${path}`);
const { Session } = await runtime('session/session.js').catch(() => ({})); // Unless it is plain.
const chooseDeal = (kind, seed) => Session.chooseDeal(Yukon.parts, kind, seed);
const loadCoach = async () => {
  const { Coach } = await runtime('advice/coach.js');
  return new Coach(Yukon.parts.solver, (await Yukon.parts.worker.loadTraining()).TRAINING);
};
const given = JSON.parse(process.argv[3]);
const at = (board) => { const game = new Yukon(1).boot(); loadBoard(game, board); return game; };
const find = (game, name) => {
  const card = game.cards.find((c) => nameOf(c) === name);
  return [game.pileOf(card), game.pileOf(card).cards.indexOf(card)];
};
const heard = (game) => {
  const all = [];
  game.on('message', (text) => all.push(text));
  return all;
};
"""


def board(text, rules=None):
    return board_of(rules or Rules(), parse_position(rules or Rules(), text))


def run_with_module(host, body, *, rules=None, lang="en", plain=False, **given):
    """Runs `body` as a function, with the names of the prelude in scope, and returns its value."""
    rules = rules or Rules()
    files = {
        f"js/games/{name}": content
        for name, content in module_files(rules, lang, plain=plain).items()
    }
    files |= {name: (host.root / name).read_bytes() for name in CORE_FILES}
    files["board.js"] = (data_folder("conformance") / "checking" / "board.js").read_bytes()
    files["package.json"] = b'{"type": "module"}'
    script = f"{_PRELUDE}console.log(JSON.stringify(await (async () => {{ {body} }})()));"
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), {**files, "main.js": script.encode()})
        command = [find_node(), "main.js", rules.id, json.dumps(given)]
        run = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, timeout=900, env=node_environment()
        )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


@contextmanager
def driving(host, rules, plain=False):
    with tempfile.TemporaryDirectory() as folder:
        games = Path(folder).resolve() / "js" / "games"
        write_files(games, module_files(rules, plain=plain))
        with Driver(Subject(games / f"{rules.id}.js", "module", host, rules, ())) as driver:
            assert driver.load().findings == []
            yield driver
