"""The rule cases in conformance/cases, which are plain data."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass

from yukon_module.checking.driver import Driver
from yukon_module.checking.report import Finding
from yukon_module.checking.rules.boards import board_of, unnumbered
from yukon_module.checking.scripts import Script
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
    others: str = ""
    first: tuple[str, ...] = ()

    def position(self, rules: Rules) -> Position:
        tops = {card.suit: card.rank for card in map(parse_card, self.home.split())}
        listed = re.findall(r"\w[SHDC](?:#2)?", f"{self.columns} {self.others}")
        rest = [
            str(card)
            for card in rules.cards
            if (card.copy or card.rank > tops.get(card.suit, 0)) and str(card) not in listed
        ]
        spare = " ".join([*(f"-{card}" for card in rest[:-1]), rest[-1]])
        empty = " |" * (rules.column_count - 4)
        return parse_position(rules, f"{self.columns} | {spare}{empty} {self.others}")


def cases_for(rules: Rules) -> Iterator[Case]:
    for path in sorted((data_folder("conformance") / "cases").glob("*.toml")):
        for fields in tomllib.loads(path.read_text("utf-8"))["case"]:
            when = fields.pop("when", {})
            # A game that is dealt face up need not know how to turn a card.
            can_arise = any(rules.face_down) or "-" not in fields["columns"]
            if can_arise and all(getattr(rules, key) in values for key, values in when.items()):
                yield Case(**fields)


def judge_case(driver: Driver, rules: Rules, case: Case) -> Iterator[Finding]:
    moves = (case.move,) if case.move else ()
    start = board_of(rules, case.position(rules))
    observed = driver.observe(Script(1, (*case.first, *moves)), start)
    where = f"{case.columns} {case.others}".rstrip() + (
        f" (home: {case.home})" if case.home else ""
    )
    where = ", then ".join((where, *case.first))
    if observed.error:
        yield Finding(case.rule, where, "no exception", observed.error)
        return
    legal = {unnumbered(move) for move in observed.views[len(case.first)].legal}
    if refused := [move for move in (*case.allows, *moves) if move not in legal]:
        yield Finding(case.rule, where, f"allows {' '.join(refused)}", "refused")
    if allowed := [move for move in case.refuses if move in legal]:
        yield Finding(case.rule, where, f"refuses {' '.join(allowed)}", "allowed")
    after = " | ".join(" ".join(column) for column in observed.views[-1].board["columns"][:3])
    if moves and not refused and after.split() != case.after.split():
        yield Finding(case.rule, f"{where}, then {case.move}", case.after, after)
