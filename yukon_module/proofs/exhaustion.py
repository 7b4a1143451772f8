"""Checks a list of positions from which no move leads out, under any rules.

If one could be won, take one with the shortest win, and then with the fewest cards in side piles.
It is not won yet and is no dead end. So the win's first move, or else a safe move, leads to a
listed position that would have been taken instead.
"""

from collections.abc import Hashable, Sequence

from yukon_module.game.cards import ACE, Card
from yukon_module.game.engine import IllegalMoveError, legal_moves, play
from yukon_module.game.notation import format_move, parse_move
from yukon_module.game.position import DEAL, Move, Position
from yukon_module.game.rules import Rules
from yukon_module.proofs.certificate import Reached, RefusalError
from yukon_module.proofs.dead_ends import is_dead_end


def check_positions(rules: Rules, start: Position, steps: Sequence[Reached]) -> None:
    positions = _reached(rules, start, steps)
    listed = {_key(rules, position) for position in positions}
    for number, (position, step) in enumerate(zip(positions, steps, strict=True)):
        if position.is_won:
            raise RefusalError(f"position {number} is won")
        if step.dead:
            if not is_dead_end(rules, position, is_rationed=step.dead == "rationed"):
                raise RefusalError(f"position {number} is no dead end")
            continue
        moves, in_play = legal_moves(rules, position), position.cards
        if step.safe is not None:
            safe = parse_move(step.safe)
            if safe not in moves or not _is_safe(rules, position, safe):
                raise RefusalError(f"{format_move(safe)} is not safe in position {number}")
            moves = [safe]
        for move in moves:
            after = play(rules, position, move)
            is_taken_back = move != DEAL and move.card not in in_play
            if is_taken_back and _is_safe(rules, after, Move(move.card, None)):
                continue
            if _key(rules, after) not in listed:
                raise RefusalError(f"{format_move(move)} is not followed in position {number}")


def _reached(rules: Rules, start: Position, steps: Sequence[Reached]) -> list[Position]:
    if not steps or steps[0].after:
        raise RefusalError("it does not begin with the position that it is about")
    positions = [start]
    for step in steps[1:]:
        if not step.after or not 0 <= step.after[0] < len(positions):
            raise RefusalError(f"position {len(positions)} follows from no earlier one")
        try:
            positions.append(play(rules, positions[step.after[0]], parse_move(step.after[1])))
        except IllegalMoveError as error:
            raise RefusalError(f"the move to position {len(positions)} is illegal") from error
    return positions


def _key(rules: Rules, position: Position) -> Hashable:
    """Columns that no stock will deal on have no order, and unlimited passes no number."""
    dealt_on = len(position.stock) if rules.stock == "columns" else 0
    others = frozenset(position.columns[dealt_on:])
    number = 1 if rules.passes == "unlimited" else position.pass_number
    return others, position._replace(columns=position.columns[:dealt_on], pass_number=number)


def _is_safe(rules: Rules, position: Position, move: Move) -> bool:
    """Whether a legal move can never cost the game: Lemmas 15 and 21 of docs/solver-proof.md."""
    card = move.card
    if rules.stock == "columns" and position.stock:
        return False
    if card in position.waste and rules.draw > 1 and position.pass_number != rules.passes:
        return False
    if move.to is None:
        return _is_needed_by_none(rules, position, card)
    top = position.columns[move.to].top if move.to >= 0 else None
    return (
        top == card._replace(rank=card.rank + 1)
        and [it for it in rules.cards if rules.fits(it, top)] == [card]
        and card in (*position.cells, *position.reserve, *position.waste)
        and rules.move != "card"
        and not (rules.cells and rules.cells_refill)
    )


def _is_needed_by_none(rules: Rules, position: Position, card: Card) -> bool:
    needers, waiting = {card}, [card]
    for needed in waiting:
        counts_below = needed.rank > ACE and (rules.decks > 1 or rules.take_back)
        new = {
            other
            for other in set(rules.cards) - needers
            if rules.fits(other, needed)
            or (counts_below and other[:2] == (needed.suit, needed.rank - 1))
        }
        needers |= new
        waiting += new if rules.take_back else ()
    return needers & set(position.cards) == {card}
