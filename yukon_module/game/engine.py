"""The reference engine: what is legal, what a move does, and what it scores."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache

from yukon_module.game.cards import SUITS, Card
from yukon_module.game.parts import parts_of
from yukon_module.game.parts.part import Part
from yukon_module.game.position import DEAL, Move, Position
from yukon_module.game.rules import Rules

_Source = int | Part
"""The index of a column, or the part that offers the card."""


class IllegalMoveError(ValueError):
    """The rules do not allow the move."""


def legal_moves(rules: Rules, position: Position) -> list[Move]:
    """Columns left to right, cards bottom to top, home before the columns; then the other piles."""
    parts, fitting = parts_of(rules), _cards_fitting_on(rules)
    places: dict[Card, list[int]] = {}
    for to, column in enumerate(position.columns):
        for card in fitting[column.top]:
            places.setdefault(card, []).append(to)
    tops = {column.top for column in position.columns}
    moves: list[Move] = []
    for source, card in _movable_cards(rules, position):
        if card in tops or isinstance(source, Part):
            for part in reversed(parts):
                moves += part.places_for(position, card, source)
        if card in places:
            moves += [Move(card, to) for to in places[card] if to != source]
    return moves + [DEAL for part in parts if part.can_deal(position)]


def play(rules: Rules, position: Position, move: Move) -> Position:
    """The position after the move, with any uncovered card turned. Refuses an illegal move."""
    parts = parts_of(rules)
    if move != DEAL:
        position = _moved(rules, parts, position, move)
    elif not any(part.can_deal(position) for part in parts):
        raise IllegalMoveError("There is nothing to deal")
    for part in parts:
        position = part.after(position, move)
    return position


def _moved(rules: Rules, parts: Sequence[Part], position: Position, move: Move) -> Position:
    (card, to), columns = move, list(position.columns)
    source: _Source | None = column_of(position, card)
    block: tuple[Card, ...] = (card,)
    if isinstance(source, int):
        index = columns[source].face_up.index(card)
        block, columns[source] = columns[source].face_up[index:], columns[source].under(index)
    else:
        source = next((part for part in parts if card in part.offers(position)), None)
    if to is None or to < 0:
        is_taken = any(move in part.places_for(position, card, source) for part in parts)
        is_legal = is_taken and len(block) == 1
    else:
        is_legal = to < len(columns) and to != source and rules.fits(card, columns[to].top)
    if source is None or not is_legal or not rules.can_move(block):
        raise IllegalMoveError(f"{card} cannot make that move")
    if to is not None and to >= 0:
        columns[to] = columns[to].with_block(block)
    position = position._replace(columns=tuple(columns))
    return source.without(position, card) if isinstance(source, Part) else position


def replay(rules: Rules, position: Position, line: Iterable[Move]) -> Position:
    for move in line:
        position = play(rules, position, move)
    return position


def counted(rules: Rules, position: Position) -> Position:
    """The position in which every card that it does not hold is home."""
    return parts_of(rules)[-1].counted(position)


def key_of(rules: Rules, position: Position) -> Hashable:
    """Column order makes no difference, unless a stock is to be dealt on them."""
    is_ordered = rules.stock == "columns" and position.stock
    columns = position.columns if is_ordered else frozenset(position.columns)
    return (columns, *position[2:]) if len(parts_of(rules)) > 1 else columns


def score(rules: Rules, start: Position, position: Position, moves: int = 0) -> int:
    """The points earned between two positions of one game, that many moves apart."""
    brought_home = sum(position.home) - sum(start.home) if rules.foundation_count else 0
    turned = face_down_count(start) - face_down_count(position)
    return (
        brought_home * rules.foundation_points
        + turned * rules.reveal_points
        + moves * rules.move_points
    )


def face_down_count(position: Position) -> int:
    """In the columns."""
    return sum(len(column.face_down) for column in position.columns)


def foundation_piles(rules: Rules, position: Position) -> list[list[Card]]:
    """A position does not say which copy, or under runs which card, is on which."""
    in_play = set(position.cards)
    piles: list[list[Card]] = [[] for _ in range(rules.foundation_count)]
    for card in sorted(
        set(rules.cards) - in_play if piles else (), key=lambda card: (card.rank, card)
    ):
        own = piles[SUITS.index(card.suit) :: len(SUITS)] if rules.goal == "cards" else piles
        next(pile for pile in own if len(pile) < card.rank).append(card)
    return piles


def column_of(position: Position, card: Card) -> int | None:
    """The index of the column in which the card lies face up, if any."""
    for index, column in enumerate(position.columns):
        if card in column.face_up:
            return index
    return None


def _movable_cards(rules: Rules, position: Position) -> Iterator[tuple[_Source, Card]]:
    for index, column in enumerate(position.columns):
        for height, card in enumerate(column.face_up):
            if rules.move == "block" or rules.can_move(column.face_up[height:]):
                yield index, card
    for part in parts_of(rules):
        for card in part.offers(position):
            yield part, card


@lru_cache(maxsize=16)
def _cards_fitting_on(rules: Rules) -> dict[Card | None, list[Card]]:
    cards = rules.cards
    return {top: [card for card in cards if rules.fits(card, top)] for top in (*cards, None)}
