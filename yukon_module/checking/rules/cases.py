"""The rule cases in conformance/cases, which are plain data."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass

from yukon_module.checking.driver import Driver
from yukon_module.checking.report import Finding
from yukon_module.checking.rules.boards import board_of
from yukon_module.checking.scripts import Script
from yukon_module.game.cards import DECK
from yukon_module.game.notation import parse_card, parse_position
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules
from yukon_module.resources import data_folder


@dataclass(frozen=True)
class Case:
    rule: str
    columns: str
    home: str = ""
    allows: tuple[str, ...] = ()
    refuses: tuple[str, ...] = ()
    move: str = ""
    after: str = ""

    def position(self, rules: Rules) -> Position:
        tops = {card.suit: card.rank for card in map(parse_card, self.home.split())}
        rest = [
            str(card)
            for card in DECK
            if card.rank > tops.get(card.suit, 0) and str(card) not in self.columns
        ]
        spare = " ".join([*(f"-{card}" for card in rest[:-1]), rest[-1]])
        return parse_position(rules, f"{self.columns} | {spare}" + " |" * (rules.column_count - 4))


def cases_for(rules: Rules) -> Iterator[Case]:
    for path in sorted((data_folder("conformance") / "cases").glob("*.toml")):
        for fields in tomllib.loads(path.read_text("utf-8"))["case"]:
            when = fields.pop("when", {})
            if all(getattr(rules, key) in values for key, values in when.items()):
                yield Case(**fields)


def judge_case(driver: Driver, rules: Rules, case: Case) -> Iterator[Finding]:
    moves = (case.move,) if case.move else ()
    observed = driver.observe(Script(1, moves), board_of(case.position(rules)))
    where = case.columns + (f" (home: {case.home})" if case.home else "")
    if observed.error:
        yield Finding(case.rule, where, "no exception", observed.error)
        return
    legal = {move.rstrip("1234") if ">F" in move else move for move in observed.views[0].legal}
    if refused := [move for move in (*case.allows, *moves) if move not in legal]:
        yield Finding(case.rule, where, f"allows {' '.join(refused)}", "refused")
    if allowed := [move for move in case.refuses if move in legal]:
        yield Finding(case.rule, where, f"refuses {' '.join(allowed)}", "allowed")
    after = " | ".join(" ".join(column) for column in observed.views[-1].board["columns"][:3])
    if moves and not refused and after.split() != case.after.split():
        yield Finding(case.rule, f"{where}, then {case.move}", case.after, after)
