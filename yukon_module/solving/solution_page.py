"""A worked solution as one web page, with a picture and a reason at each turning point."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from markupsafe import Markup

from yukon_module.game.cards import ACE, Card
from yukon_module.game.engine import column_of, legal_moves, play
from yukon_module.game.position import DEAL, Move, Position
from yukon_module.game.rules import Rules
from yukon_module.game.verdict import Verdict
from yukon_module.generating.drawing import card_art, piles_of, table_svg
from yukon_module.solving.node_solver import NodeSolver
from yukon_module.solving.pages import page_from
from yukon_module.solving.sentences import (
    card_name,
    line_in_words,
    move_in_words,
    position_in_words,
)
from yukon_module.solving.solver import Limits

_LONGEST_STAGE = 8
"""Without a turning point in this many moves, the next card that goes home counts as one."""
_TRAP_LIMITS = Limits(nodes=500)


@dataclass(frozen=True)
class Stage:
    first: int
    """The number of its first move."""
    picture: Markup
    moves: list[str]
    reason: str
    trap: str


def solution_page(
    rules: Rules, start: Position, number: int | None, verdict: Verdict, line: list[Move]
) -> bytes:
    positions = list(accumulate(line, lambda at, move: play(rules, at, move), initial=start))
    with NodeSolver(rules) as solver:
        stages = [
            Stage(
                first + 1,
                _picture(rules, positions[first], [move.card for move in line[first:end]]),
                line_in_words(rules, positions[first], line[first:end]),
                reason,
                _trap_in(solver, positions, line, range(first, end)),
            )
            for first, end, reason in _stages(rules, positions, line)
        ]
    return page_from(
        "solution",
        title=f"{rules.name}, deal {number}" if number else rules.name,
        art=Markup(card_art()),
        verdict=verdict,
        length=len(line),
        stages=stages,
        start=_picture(rules, start, []),
    )


def _picture(rules: Rules, position: Position, marked: list[Card]) -> Markup:
    piles, words = piles_of(rules, position, marked), position_in_words(rules, position)
    return Markup(table_svg(piles, words, with_art=False))


def _stages(rules: Rules, at: list[Position], line: list[Move]) -> Iterator[tuple[int, int, str]]:
    """Where each begins and ends in the line, and what it achieves."""
    finish = max((count for count, move in enumerate(line, 1) if move.to is not None), default=0)
    first = 0
    for count, move in enumerate(line[:finish], 1):
        reason = _achievement(rules, at[count - 1], move, at[count])
        if not reason and count - first >= _LONGEST_STAGE and move.to is None:
            reason = f"This frees {card_name(move.card)} to go home."
        if count == finish:
            ending = "Now every card can go home." if line[finish:] else "The game is won."
            reason = f"{reason} {ending}".strip()
        if reason:
            yield first, count, reason
            first = count
    if line[finish:]:
        yield finish, len(line), "Only moves to the foundations remain, and they win."


def _achievement(rules: Rules, before: Position, move: Move, after: Position) -> str:
    """Empty unless the move is a turning point."""
    if move == DEAL:
        is_news = rules.stock == "columns" or not before.stock
        return "The table is now ready for more of the stock's cards." if is_news else ""
    if rules.goal != "cards" and sum(after.home) > sum(before.home):
        return "This completes a run from King to Ace."
    source = column_of(before, move.card)
    if source is not None:
        was, now = before.columns[source], after.columns[source]
        if len(now.face_down) < len(was.face_down):
            return f"This turns up {card_name(now.face_up[0])} in column {source + 1}."
        if not now.cards and rules.empty != "none":
            newcomer = "a King" if rules.empty == "king" else "any card"
            return f"This empties column {source + 1}, which {newcomer} can now enter."
    if move.to is None and move.card.rank == ACE:
        return f"This starts a foundation with {card_name(move.card)}."
    return ""


def _trap_in(solver: NodeSolver, at: list[Position], line: list[Move], counts: range) -> str:
    """Names the first other move that a short search proves to lose, if there is one."""
    for count in counts:
        for move in legal_moves(solver.rules, at[count]):
            after = play(solver.rules, at[count], move)
            if (
                move != line[count]
                and solver.solve(after, _TRAP_LIMITS, shorten=False).verdict == "lost"
            ):
                words = move_in_words(at[count], move).rstrip(".")
                return f"As move {count + 1}, “{words}” would lose the game."
    return ""
