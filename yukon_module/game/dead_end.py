"""Whether a game can still get anywhere."""

from functools import lru_cache
from itertools import pairwise
from operator import gt

from yukon_module.game.cards import Card
from yukon_module.game.engine import face_down_count, key_of, legal_moves, play
from yukon_module.game.parts import parts_of
from yukon_module.game.position import DEAL, Position
from yukon_module.game.rules import Rules


def can_progress(rules: Rules, start: Position, max_positions: int = 2000) -> bool | None:
    """Whether any sequence of moves turns a card, brings a new one home, builds on a run or plays
    one of the stock's. A deal counts too, unless the stock can only circle. None if unsure."""
    is_circling = rules.passes == "unlimited" and (start.pass_number > 1 or not start.stock)
    if not is_circling and DEAL in legal_moves(rules, start):
        return True
    seen, waiting, heights = {key_of(rules, start)}, [start], _heights(rules, start)
    for position in waiting:
        for move in legal_moves(rules, position):
            after = play(rules, position, move)
            if any(map(gt, _heights(rules, after), heights)):
                return True
            if (key := key_of(rules, after)) not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > max_positions:
            return None
    return False


def _heights(rules: Rules, position: Position) -> tuple[int, ...]:
    """The measures that progress raises."""
    columns = () if rules.goal == "cards" else position.columns
    return (
        *position.home[: rules.foundation_count],
        sum(_links(rules, column.face_up) for column in columns),
        -face_down_count(position),
        -sum(part.cards_to_play(position) for part in parts_of(rules)),
    )


@lru_cache(maxsize=4096)  # A move leaves most columns as they were.
def _links(rules: Rules, cards: tuple[Card, ...]) -> int:
    """How many cards lie as they would in a run."""
    return sum(top.rank == card.rank + 1 and rules.fits(card, top) for top, card in pairwise(cards))
