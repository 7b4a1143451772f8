"""The solver's rows in a survey's CSV file, which a later run with the same rules goes on with."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import chain, tee
from pathlib import Path
from typing import cast, get_args

from yukon_module.errors import YukonError
from yukon_module.files import write_files
from yukon_module.game.deal import parse_deal_number, without_thousands_marks
from yukon_module.game.rules import Rules
from yukon_module.game.verdict import Verdict
from yukon_module.generating.rules_file import load_rules
from yukon_module.generating.rules_template import format_rules
from yukon_module.solving.deal_set import DealSet
from yukon_module.solving.engines import Engine
from yukon_module.solving.solver import Limits
from yukon_module.solving.spot_check import first_stranger, preset_behind, sample_of
from yukon_module.solving.survey import solve_deals
from yukon_module.solving.table import Table
from yukon_module.solving.tally import Row

_VERDICTS = get_args(Verdict)
_REMEDY = "give the --rules that it was made with, or use another file"


def has_record(path: Path, rules: Rules) -> bool:
    """Whether the file's rules are recorded beside it. Other rules there are an error."""
    record = path.with_name(f"{path.name}.rules.toml")
    if record.is_file() and replace(load_rules(record), id=rules.id, name=rules.name) != rules:
        raise YukonError(
            f"{path} was made under the rules in {record}; use another file, "
            "or delete that record if it belongs to other rows."
        )
    return record.is_file()


def write_record(path: Path, rules: Rules) -> None:
    write_files(path.parent, {f"{path.name}.rules.toml": format_rules(rules).encode()})


@dataclass(frozen=True)
class SurveyFile:
    table: Table
    rules: Rules
    engine: Engine
    limits: Limits

    def resume(
        self, wanted: DealSet, jobs: int | None, tell: Callable[[str], None]
    ) -> Iterator[Row]:
        """The results for those of the deals that have a row. Rows of other rules are an error."""
        path, rules = self.table.path, self.rules
        sample = sample_of(self.rows())
        is_recorded = bool(sample) and has_record(path, rules)
        stranger = first_stranger(sample, rules, self.engine, self.limits)
        if stranger and (preset := preset_behind(sample, self.engine, self.limits)):
            raise YukonError(
                f"{path} has rows of other rules: solving some again shows that they are "
                f"{preset.name}'s, not {rules.name}'s; give --rules {preset.id}, "
                "or use another file."
            )
        rows: Iterable[Row] = (row for row in self.rows() if row.deal in wanted)
        if stranger:
            # They are of rules that are no preset, or from a solver that counted nodes otherwise.
            tell(f"The rows of {path} are not this solver's for {rules.name}; solving them again.")
            rows = self._solved_again(chain(sample, rows), jobs)
        yield from (row for row in rows if row.deal in wanted)
        if not is_recorded:
            write_record(path, rules)

    def rows(self) -> Iterator[Row]:
        return self.table.read(self._parse)

    def append(self, row: Row) -> None:
        self.table.append([row.deal, row.verdict, row.nodes, Decimal(f"{row.ms:.3f}")])

    def _parse(self, cells: list[str]) -> Row | None:
        deal, verdict, nodes, ms = cells
        if not re.search(r"\d", deal):  # A blank row, a second header or the user's totals.
            return None
        if verdict.lower() not in _VERDICTS:
            raise YukonError(f"{verdict[:40]!r} is not won, lost or unknown; remove the line.")
        count = int(self.table.parse_decimal(without_thousands_marks(nodes)))
        time = self.table.parse_decimal(ms)
        number = parse_deal_number(deal, self.table.decimal_mark)
        return Row(number, cast(Verdict, verdict.lower()), count, time)

    def _solved_again(self, rows: Iterable[Row], jobs: int | None) -> Iterator[Row]:
        rows, ahead = tee(rows)
        deals = (row.deal for row in ahead)
        with closing(solve_deals(self.rules, deals, self.engine, self.limits, jobs)) as results:
            for row, result in zip(rows, results, strict=True):
                if {row.verdict, result.verdict} == {"won", "lost"}:
                    raise YukonError(
                        f"{self.table.path} has rows of other rules, as in {self.rules.name} deal "
                        f"{row.deal} is {result.verdict}, not {row.verdict}; {_REMEDY}."
                    )
                yield result
