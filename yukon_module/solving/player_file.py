"""A player's rows in a survey's CSV file, which a later run of that player goes on with."""

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

from yukon_module.errors import YukonError
from yukon_module.game.deal import parse_deal_number
from yukon_module.solving.deal_set import DealSet
from yukon_module.solving.players import PlayedRow, Player
from yukon_module.solving.survey import play_deals
from yukon_module.solving.survey_file import has_record, write_record
from yukon_module.solving.table import Table

_ROWS_PLAYED_AGAIN = 8


@dataclass(frozen=True)
class PlayerFile:
    table: Table
    player: Player

    def resume(self, wanted: DealSet, jobs: int | None) -> Iterator[PlayedRow]:
        """The rows for those of the deals that have one. Another player's rows are an error."""
        path, rules = self.table.path, self.player.rules
        count = sum(1 for _ in self._rows())
        is_recorded = count > 0 and has_record(path, rules)
        sample = list(islice(self._rows(), 0, None, count // _ROWS_PLAYED_AGAIN + 1))
        with closing(play_deals(self.player, (row["deal"] for row in sample), jobs)) as again:
            if stranger := next((row for row in sample if row != next(again)), None):
                raise YukonError(
                    f"{path} has rows of another player, budget or game, as deal "
                    f"{stranger['deal']} goes otherwise now; give its options, or another file."
                )
        if not is_recorded:
            write_record(path, rules)
        return (row for row in self._rows() if row["deal"] in wanted)

    def append(self, row: PlayedRow) -> None:
        self.table.append(list(row.values()))

    def _rows(self) -> Iterator[PlayedRow]:
        return self.table.read(self._parse)

    def _parse(self, cells: list[str]) -> PlayedRow | None:
        deal, *rest = cells
        if not re.search(r"\d", deal):  # A blank row, a second header or the user's totals.
            return None
        figures = [int(self.table.parse_decimal(cell)) for cell in rest]
        number = parse_deal_number(deal, self.table.decimal_mark)
        return dict(zip(self.player.columns, [number, *figures], strict=True))
