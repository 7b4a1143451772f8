"""The reference engine: what is legal, what a move does, and what it scores."""

from collections.abc import Iterable, Iterator

from yukon_module.game.cards import SUITS, Card
from yukon_module.game.position import Column, Move, Position
from yukon_module.game.rules import Rules


class IllegalMoveError(ValueError):
    """The rules do not allow the move."""


def legal_moves(rules: Rules, position: Position) -> list[Move]:
    """Columns left to right, cards bottom to top, home before the columns; take-backs last."""
    tops = [column.top for column in position.columns]
    moves = []
    for source, card in _movable_cards(rules, position):
        if _can_go_home(position, source, card):
            moves.append(Move(card, None))
        moves += [
            Move(card, to) for to, top in enumerate(tops) if to != source and rules.fits(card, top)
        ]
    return moves


def is_legal(rules: Rules, position: Position, move: Move) -> bool:
    card, to = move
    source = column_of(position, card)
    if source is None and not (rules.take_back and card.rank == position.home_rank(card.suit)):
        return False
    if to is None:
        return _can_go_home(position, source, card)
    in_range = 0 <= to < len(position.columns)
    return in_range and to != source and rules.fits(card, position.columns[to].top)


def play(rules: Rules, position: Position, move: Move) -> Position:
    """The position after the move, with any uncovered card turned. Refuses an illegal move."""
    if not is_legal(rules, position, move):
        raise IllegalMoveError(f"{move.card} cannot make that move")
    card, to = move
    columns, home = list(position.columns), list(position.home)
    source = column_of(position, card)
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


def _can_go_home(position: Position, source: int | None, card: Card) -> bool:
    on_top = source is not None and position.columns[source].top == card
    return on_top and card.rank == position.home_rank(card.suit) + 1


def _lift(column: Column, card: Card) -> tuple[Column, tuple[Card, ...]]:
    """What stays behind, and the block."""
    index = column.face_up.index(card)
    block = column.face_up[index:]
    if index == 0:
        return Column(column.face_down[:-1], column.face_down[-1:]), block
    return Column(column.face_down, column.face_up[:index]), block
