"""The reference engine: what is legal, what a move does, and what it scores."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from yukon_module.game.cards import DECK, SUITS, Card
from yukon_module.game.position import Column, Move, Position
from yukon_module.game.rules import Rules


class IllegalMoveError(ValueError):
    """The rules do not allow the move."""


def legal_moves(rules: Rules, position: Position) -> list[Move]:
    """Columns left to right, cards bottom to top, home before the columns; take-backs last."""
    fitting = _cards_fitting_on(rules)
    places: dict[Card, list[int]] = {}
    for to, column in enumerate(position.columns):
        for card in fitting[column.top]:
            places.setdefault(card, []).append(to)
    tops = [column.top for column in position.columns]
    moves = []
    for source, card in _movable_cards(rules, position):
        if source is not None and card == tops[source] and _is_next_home(position, card):
            moves.append(Move(card, None))
        if card in places:
            moves += [Move(card, to) for to in places[card] if to != source]
    return moves


def _is_legal(rules: Rules, position: Position, source: int | None, move: Move) -> bool:
    card, to = move
    if source is None and not (rules.take_back and card.rank == position.home_rank(card.suit)):
        return False
    if to is None:
        on_top = source is not None and position.columns[source].top == card
        return on_top and _is_next_home(position, card)
    in_range = 0 <= to < len(position.columns)
    return in_range and to != source and rules.fits(card, position.columns[to].top)


def play(rules: Rules, position: Position, move: Move) -> Position:
    """The position after the move, with any uncovered card turned. Refuses an illegal move."""
    card, to = move
    source = column_of(position, card)
    if not _is_legal(rules, position, source, move):
        raise IllegalMoveError(f"{card} cannot make that move")
    columns, home = list(position.columns), list(position.home)
    block: tuple[Card, ...] = (card,)
    if source is None:
        home[SUITS.index(card.suit)] -= 1
    else:
        columns[source], block = _lift(columns[source], card)
    if to is None:
        home[SUITS.index(card.suit)] += 1
    else:
        columns[to] = Column(columns[to].face_down, columns[to].face_up + block)
    return Position(tuple(columns), tuple(home))


def replay(rules: Rules, position: Position, line: Iterable[Move]) -> Position:
    for move in line:
        position = play(rules, position, move)
    return position


def score(rules: Rules, start: Position, position: Position) -> int:
    """The points earned between two positions of one game. The route makes no difference."""
    brought_home = sum(position.home) - sum(start.home)
    turned = face_down_count(start) - face_down_count(position)
    return brought_home * rules.foundation_points + turned * rules.reveal_points


def face_down_count(position: Position) -> int:
    return sum(len(column.face_down) for column in position.columns)


def column_of(position: Position, card: Card) -> int | None:
    """The index of the column in which the card lies face up, if any."""
    for index, column in enumerate(position.columns):
        if card in column.face_up:
            return index
    return None


def _movable_cards(rules: Rules, position: Position) -> Iterator[tuple[int | None, Card]]:
    for index, column in enumerate(position.columns):
        for card in column.face_up:
            yield index, card
    if rules.take_back:
        for suit, rank in zip(SUITS, position.home, strict=True):
            if rank:
                yield None, Card(suit, rank)


@lru_cache(maxsize=16)
def _cards_fitting_on(rules: Rules) -> dict[Card | None, list[Card]]:
    return {top: [card for card in DECK if rules.fits(card, top)] for top in (*DECK, None)}


def _is_next_home(position: Position, card: Card) -> bool:
    return card.rank == position.home_rank(card.suit) + 1


def _lift(column: Column, card: Card) -> tuple[Column, tuple[Card, ...]]:
    """What stays behind, and the block."""
    index = column.face_up.index(card)
    block = column.face_up[index:]
    if index == 0:
        return Column(column.face_down[:-1], column.face_down[-1:]), block
    return Column(column.face_down, column.face_up[:index]), block
