"""A player's rows in a survey's CSV file, which a later run of that player goes on with."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.game.deal import parse_deal_number
from yukon_module.game.rules import Rules
from yukon_module.solving.players import GreedyPlayer, PlayedRow, Player
from yukon_module.solving.survey import play_deals
from yukon_module.solving.survey_file import SurveyFile

_ROWS_PLAYED_AGAIN = 8


class PlayerFile(SurveyFile[PlayedRow]):
    def __init__(
        self, path: Path, player: Player, jobs: int | None, tell: Callable[[str], None]
    ) -> None:
        super().__init__(path, player.columns, player.rules, tell)
        self._player, self._jobs = player, jobs

    def resume(self) -> Iterator[PlayedRow]:
        """The rows of another player or budget are an error."""
        self._refuse_greedy_columns()
        if differing := self._first_differing(self._rows, self._player):
            raise YukonError(
                f"{self._path} has rows of another player or budget, as deal "
                f"{differing['deal']} goes otherwise now; give its options, or another file."
            )
        return super().resume()

    def _still_holds(self, rules: Rules) -> bool:
        def rows() -> Iterator[PlayedRow]:
            return (row for row, _ in self._table.read(self._parse))

        self._refuse_greedy_columns()
        return not self._first_differing(rows, replace(self._player, rules=rules))

    def _refuse_greedy_columns(self) -> None:
        is_greedy = isinstance(self._player, GreedyPlayer)
        if not is_greedy and all(map(self._table.has_column, GreedyPlayer.columns)):
            raise YukonError(
                f"{self._path} has the greedy player's columns; name another file with --csv."
            )

    def _first_differing(
        self, rows: Callable[[], Iterator[PlayedRow]], player: Player
    ) -> PlayedRow | None:
        """Of a few that are played again."""
        count = sum(1 for _ in rows())
        sample = list(islice(rows(), 0, None, count // _ROWS_PLAYED_AGAIN + 1))
        with closing(play_deals(player, (row["deal"] for row in sample), self._jobs)) as again:
            return next((row for row in sample if row != next(again)), None)

    def _row_from(self, cells: list[str]) -> PlayedRow:
        deal, *rest = cells
        figures = [int(self._table.parse_decimal(cell)) for cell in rest]
        number = parse_deal_number(deal, self._table.decimal_mark)
        return dict(zip(self._player.columns, [number, *figures], strict=True))

    def _values_of(self, row: PlayedRow) -> Sequence[int]:
        return list(row.values())
