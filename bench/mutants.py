"""How many of a valid module's mutants `yukon check` catches.

    .venv/bin/python bench/mutants.py [NAME...]

A mutant counts if it behaves differently in games of another seed than the check's. It is caught if
the check gives a failure or warning that the module itself does not get. One that is missed is
checked again with --rules, if the module has a rules file beside it. Missed ones are listed.
"""

import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import yukon_module as yukon
from yukon_module.checking.any_game import seed_of
from yukon_module.checking.catalogue import ANY_GAME
from yukon_module.checking.driver import Driver
from yukon_module.checking.scripts import Script
from yukon_module.checking.subject import open_subject
from yukon_module.host.checkout import open_host
from yukon_module.resources import data_folder
from yukon_module.tools.bridge import Answer, Bridge, NodeError

SCRIPT = Path(__file__).resolve().with_name("mutating.js")
SEED = 77
PARTS = ("play", "aids", "looks")
CAUGHT = ("fail", "warn", "no win")
"""The last is a warning too, but says only that the search reached no win."""
MODULES = ("yukon", "scorpion", "forty-thieves")
Found = set[tuple[str, str]]
"""Statuses and messages."""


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
        starts = [*map(Script, range(100, 120)), *driver.find_endings(SEED, 2, {}).endings]
        games = (driver.play(it, [], "atRandom", seed_of(it, SEED)) for it in starts)
        scripts = [replace(it, steps=game.steps) for it, game in zip(starts, games, strict=True)]
    is_kept = lambda step: ">" in step or step in ("tap:stock", "undo")  # noqa: E731
    return [replace(it, steps=tuple(filter(is_kept, it.steps))) for it in scripts]


def behaviour_of(module: Path, scripts: list[Script]) -> Behaviour | None:
    """None if it throws or hangs."""
    try:
        with Bridge(SCRIPT, "--no-warnings", seconds=8) as node:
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


def findings_of(module: Path, rules: Path | None = None) -> Found:
    checks = yukon.check(module, rules=rules).checks
    return {(finding.status, finding.message) for check in checks for finding in check.findings}


def failures_of_first_game(module: Path) -> Found:
    """The check plays this game too, so a mutant that fails here needs no more time."""
    with open_subject(module, None, open_host()) as subject, Driver(subject) as driver:
        try:
            if not driver.load().has_class:
                return set()
            played = driver.play(Script(1), ANY_GAME, "atRandom", seed_of(Script(1), 1))
        except NodeError as error:
            return {("fail", str(error))}
    return {("fail", it.finding.message) for it in played.findings if not it.finding.is_warning}


class Trial:
    def __init__(self, module: Path) -> None:
        self.scripts = scripts_for(module)
        self.usual = behaviour_of(module, self.scripts)
        self.rules = module.with_suffix(".toml") if module.with_suffix(".toml").exists() else None
        self.known = findings_of(module) | findings_of(module, self.rules)
        assert self.usual and all(status == "warn" for status, _ in self.known), self.known

    def judge(self, mutant: Mutant) -> tuple[str, str]:
        """The first part of the behaviour that differs, if any, and how the mutant is caught."""
        with tempfile.TemporaryDirectory() as folder:
            module = Path(folder).resolve() / "mutant.js"
            module.write_text(mutant.source, "utf-8")
            seen, usual = behaviour_of(module, self.scripts), self.usual
            part = next((p for p in PARTS if not seen or getattr(seen, p) != getattr(usual, p)), "")
            if not part:
                return part, "same"
            if new := failures_of_first_game(module) or findings_of(module) - self.known:
                is_unwon = all(message.startswith("No win") for _, message in new)
                return part, "no win" if is_unwon else min(status for status, _ in new)
            is_caught = self.rules and findings_of(module, self.rules) - self.known
            return part, "only with rules" if is_caught else "missed"


def measure(module: Path) -> None:
    with Bridge(SCRIPT) as node:
        mutants = node.ask("mutants", Mutants, source=module.read_text("utf-8")).mutants
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(Trial(module).judge, mutants))
    counts, outcomes = Counter(results), Counter(outcome for _, outcome in results)
    total, caught = len(mutants) - outcomes["same"], sum(outcomes[it] for it in CAUGHT)
    with_rules = caught + outcomes["only with rules"]
    print(f"{module.stem}: {total} of {len(mutants)} mutants behave differently")
    for label, count in (("caught", caught), ("caught with rules", with_rules)):
        print(f"  {label}: {count} ({count / total:.1%})")
    for part in PARTS:
        kinds = (*CAUGHT, "only with rules", "missed")
        print(f"  {part}: {', '.join(f'{counts[part, it]} {it}' for it in kinds)}")
    for mutant, (part, outcome) in zip(mutants, results, strict=True):
        if outcome in ("only with rules", "missed"):
            print(f"    {outcome}, {part}, {mutant.change[:150]}", flush=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or MODULES:
        measure(data_folder("conformance") / "valid" / f"{name}.js")
