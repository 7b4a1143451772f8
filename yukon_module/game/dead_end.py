"""Whether a game can still get anywhere."""

from itertools import pairwise

from yukon_module.game.engine import face_down_count, key_of, legal_moves, play
from yukon_module.game.position import DEAL, Position
from yukon_module.game.rules import Rules


def can_progress(rules: Rules, start: Position, max_positions: int = 2000) -> bool | None:
    """Whether any sequence of moves turns a card, brings a new one home, builds on a run or plays
    one of the stock's. A deal counts too, unless the stock can only circle. None if unsure."""
    is_circling = rules.passes == "unlimited" and (start.pass_number > 1 or not start.stock)
    if not is_circling and DEAL in legal_moves(rules, start):
        return True
    seen, waiting = {key_of(rules, start)}, [start]
    for position in waiting:
        for move in legal_moves(rules, position):
            after = play(rules, position, move)
            if _is_ahead(rules, after, start):
                return True
            if (key := key_of(rules, after)) not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > max_positions:
            return None
    return False


def _is_ahead(rules: Rules, position: Position, start: Position) -> bool:
    foundations = range(rules.foundation_count)
    return (
        any(position.home[index] > start.home[index] for index in foundations)
        or _links(rules, position) > _links(rules, start)
        or face_down_count(position) < face_down_count(start)
        or len(position.stock + position.waste) < len(start.stock + start.waste)
    )


def _links(rules: Rules, position: Position) -> int:
    """Where the goal is runs, how many cards lie as they would in one."""
    columns = () if rules.goal == "cards" else position.columns
    pairs = (pair for column in columns for pair in pairwise(column.face_up))
    return sum(top.rank == card.rank + 1 and rules.fits(card, top) for top, card in pairs)
