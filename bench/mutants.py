"""How many of a valid module's mutants `yukon check` catches.

    .venv/bin/python bench/mutants.py [NAME...]

A mutant counts if it behaves differently in games of another seed than the check's. It is caught if
the check gives a failure or warning that the module itself does not get. Missed ones are listed.
"""

import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import yukon_module as yukon
from yukon_module.checking.driver import Driver
from yukon_module.checking.scripts import Script
from yukon_module.checking.subject import open_subject
from yukon_module.host.checkout import open_host
from yukon_module.resources import data_folder
from yukon_module.tools.bridge import Answer, Bridge, NodeError

SCRIPT = Path(__file__).resolve().with_name("mutating.js")
SEED = 77
PARTS = ("play", "aids", "looks")


class Mutant(Answer):
    source: str
    change: str


class Mutants(Answer):
    mutants: list[Mutant]


class Behaviour(Answer):
    play: str
    aids: str
    looks: str


def scripts_for(module: Path) -> list[Script]:
    """Drags, deals and undos only, so that a changed tap does not count as changed play."""
    with open_subject(module, None, open_host()) as subject, Driver(subject) as driver:
        driver.load()
        starts = [*map(Script, range(100, 120)), *driver.find_endings(SEED, 2).endings]
        scripts = [game.script for game in driver.play_at_random(starts, 80, SEED)]
    is_kept = lambda step: ">" in step or step in ("tap:stock", "undo")  # noqa: E731
    return [replace(it, steps=tuple(filter(is_kept, it.steps))) for it in scripts]


def behaviour_of(module: Path, scripts: list[Script]) -> Behaviour | None:
    """None if it throws or hangs."""
    try:
        with Bridge(SCRIPT, "--no-warnings", seconds=20) as node:
            return node.ask(
                "behaviour",
                Behaviour,
                module=module.as_uri(),
                games=f"{module.parent.as_uri()}/",
                hostScripts=f"{(open_host().root / 'js').as_uri()}/",
                scripts=[vars(script) for script in scripts],
            )
    except NodeError:
        return None


def findings_of(module: Path) -> set[tuple[str, str]]:
    checks = yukon.check(module).checks
    return {(finding.status, finding.message) for check in checks for finding in check.findings}


def judge(
    scripts: list[Script], usual: Behaviour, known: set[tuple[str, str]], mutant: Mutant
) -> tuple[str, str]:
    """The first part of the behaviour that differs, if any, and the worst new finding's status."""
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder).resolve() / "mutant.js"
        module.write_text(mutant.source, "utf-8")
        seen = behaviour_of(module, scripts)
        part = next((p for p in PARTS if not seen or getattr(seen, p) != getattr(usual, p)), "")
        new = findings_of(module) - known if part else set()
    return part, min((status for status, _ in new), default="missed")


def measure(name: str, module: Path) -> None:
    scripts = scripts_for(module)
    usual = behaviour_of(module, scripts)
    assert usual
    with Bridge(SCRIPT) as node:
        mutants = node.ask("mutants", Mutants, source=module.read_text("utf-8")).mutants
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(judge, scripts, usual, findings_of(module)), mutants))
    counts = Counter(results)
    print(f"{name}: {len(mutants)} mutants, of which {counts['', 'missed']} behave the same")
    for part in PARTS:
        figures = ", ".join(f"{counts[part, it]} {it}" for it in ("fail", "warn", "missed"))
        print(f"  {part}: {figures}")
    for mutant, (part, status) in zip(mutants, results, strict=True):
        if part and status == "missed":
            print(f"    {part}, {mutant.change[:150]}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        yukon.generate(temporary, plain=True)
        modules = {"plain": Path(temporary).resolve() / "yukon.js"}
        modules |= {path.stem: path for path in (data_folder("conformance") / "valid").glob("*.js")}
        for wanted in sys.argv[1:] or modules:
            measure(wanted, modules[wanted])
