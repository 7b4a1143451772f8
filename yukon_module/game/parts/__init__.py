"""The rules that differ between games in more than what fits, each as a part of its own."""

from functools import lru_cache

from yukon_module.game.parts.cells import Cells
from yukon_module.game.parts.foundations import Foundations
from yukon_module.game.parts.part import Part, SidePiles
from yukon_module.game.parts.reserve import Reserve
from yukon_module.game.parts.runs import Runs, RunsInPlace
from yukon_module.game.parts.stock import StockToColumns, StockToWaste
from yukon_module.game.rules import Rules

_STOCKS = {"columns": StockToColumns, "waste": StockToWaste}
_GOALS = {"cards": Foundations, "runs": Runs, "runs-in-place": RunsInPlace}


@lru_cache(maxsize=32)
def parts_of(rules: Rules) -> tuple[Part, ...]:
    """In the order of the deal. The goal comes last."""
    cells = [Cells(rules)] if rules.cells else []
    reserve = [Reserve(rules)] if rules.reserve else []
    stock = [_STOCKS[rules.stock](rules)] if rules.stock in _STOCKS else []
    return (*cells, *reserve, *stock, _GOALS[rules.goal](rules))


def side_piles(rules: Rules) -> list[SidePiles]:
    return [piles for part in parts_of(rules) for piles in part.piles]
