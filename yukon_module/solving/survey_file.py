"""A survey's CSV file, which a later run goes on with. Each row says which rules made it."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from decimal import Decimal
from pathlib import Path
from typing import Generic, Self, TypeVar, cast, get_args

from yukon_module.errors import YukonError
from yukon_module.game.deal import parse_deal_number, without_thousands_marks
from yukon_module.game.rules import Rules
from yukon_module.game.verdict import Verdict
from yukon_module.solving.migrations import add_rule_set_column
from yukon_module.solving.rule_set import RULE_SET, checksum_in, rule_set_of
from yukon_module.solving.table import open_table
from yukon_module.solving.tally import Row

AnyRow = TypeVar("AnyRow")
_VERDICTS = get_args(Verdict)


class SurveyFile(ABC, Generic[AnyRow]):
    """The rows of one set of rules, and it leaves any others alone. Use it in a `with` block."""

    def __init__(
        self, path: Path, columns: Sequence[str], rules: Rules, tell: Callable[[str], None]
    ) -> None:
        """The first of the `columns` holds the deal's number."""
        self._path, self._columns, self._tell = path, columns, tell
        self._rule_set = rule_set_of(rules)

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            while True:
                opening = open_table(self._path, self._columns, [RULE_SET], self._tell)
                self._table = stack.enter_context(opening)
                if self._table.has_column(RULE_SET):
                    break
                add_rule_set_column(self._table, self._parse, self._still_holds, self._tell)
                stack.close()
            self._close = stack.pop_all().close
        return self

    def __exit__(self, *error: object) -> None:
        self._close()

    def resume(self) -> Iterator[AnyRow]:
        """The rows of these rules. It tells of the others. Read them all before appending."""
        others = Counter[str]()
        yield from self._rows(others)
        for kind, count in others.items():
            rows = f"{count:,} row{'s' * (count != 1)}"
            self._tell(
                f"Not counting {rows} of {self._path} with {kind}; this is {self._rule_set}."
            )

    def append(self, row: AnyRow) -> None:
        self._table.append([*self._values_of(row), self._rule_set])

    def _rows(self, others: Counter[str] | None = None) -> Iterator[AnyRow]:
        """`others` counts the rows that are passed over."""
        wanted = checksum_in(self._rule_set)
        for row, checksum in self._table.read(self._parse):
            if checksum == wanted:
                yield row
            elif others is not None:
                others[f"another {RULE_SET}" if checksum else f"no known {RULE_SET}"] += 1

    def _still_holds(self, rules: Rules) -> bool:
        """Whether an earlier release's rows, made under those rules, still come out the same."""
        return True

    def _parse(self, cells: list[str]) -> tuple[AnyRow, str | None] | None:
        *figures, rule_set = cells
        if not re.search(r"\d", cells[0]):  # A blank row, a second header or the user's totals.
            return None
        return self._row_from(figures), checksum_in(rule_set)

    @abstractmethod
    def _row_from(self, cells: list[str]) -> AnyRow: ...

    @abstractmethod
    def _values_of(self, row: AnyRow) -> Sequence[str | int | Decimal]: ...


class SolverFile(SurveyFile[Row]):
    def __init__(self, path: Path, rules: Rules, tell: Callable[[str], None]) -> None:
        super().__init__(path, Row._fields, rules, tell)

    def _row_from(self, cells: list[str]) -> Row:
        deal, verdict, nodes, ms = cells
        if verdict.lower() not in _VERDICTS:
            raise YukonError(f"{verdict[:40]!r} is not won, lost or unknown; remove the line.")
        count = int(self._table.parse_decimal(without_thousands_marks(nodes)))
        time = self._table.parse_decimal(ms)
        number = parse_deal_number(deal, self._table.decimal_mark)
        return Row(number, cast(Verdict, verdict.lower()), count, time)

    def _values_of(self, row: Row) -> Sequence[str | int | Decimal]:
        return row.deal, row.verdict, row.nodes, Decimal(f"{row.ms:.3f}")
