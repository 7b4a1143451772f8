"""Whether a game can still get anywhere."""

from yukon_module.game.engine import face_down_count, legal_moves, play
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules


def can_progress(rules: Rules, start: Position, max_positions: int = 2000) -> bool | None:
    """Whether any sequence of moves turns a card or brings a new one home. None if unsure."""
    seen, waiting = {frozenset(start.columns)}, [start]
    hidden = face_down_count(start)
    for position in waiting:
        for move in legal_moves(rules, position):
            after = play(rules, position, move)
            is_new_home = move.to is None and move.card.rank > start.home_rank(move.card.suit)
            if is_new_home or face_down_count(after) < hidden:
                return True
            if frozenset(after.columns) not in seen:
                seen.add(frozenset(after.columns))
                waiting.append(after)
        if len(seen) > max_positions:
            return None
    return False
