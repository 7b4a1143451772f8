"""The reference solver's two pruning rules.

Their arguments are in generator/runtime/solver: safe-moves.js and best-first/relaxation.js.
"""

from yukon_module.game.cards import ACE, DECK, SUITS, Card
from yukon_module.game.position import Move, Position
from yukon_module.game.rules import Rules


def can_prune(rules: Rules) -> bool:
    """Both arguments are made here only for one deck in columns and foundations."""
    fitting = ("build", "direction", "empty", "wrap", "take_back", "move")
    return rules.is_yukon_but_for("face_down", "face_up", *fitting)


class Pruning:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._parents = {card: {top for top in DECK if rules.fits(card, top)} for card in DECK}
        self._dependants = {card: self._dependants_of(card) for card in DECK}

    def safe_move(self, position: Position) -> Move | None:
        """A move home that can never cost the game."""
        for card in (column.face_up[-1] for column in position.columns if column.face_up):
            is_next = card.rank == position.home_rank(card.suit) + 1
            if is_next and all(
                c.rank <= position.home_rank(c.suit) for c in self._dependants[card]
            ):
                return Move(card, None)
        return None

    def is_dead(self, position: Position) -> bool:
        """Whether some card could never leave, even if no move used up a landing place."""
        home = dict(zip(SUITS, position.home, strict=True))
        uncovered = {column.top for column in position.columns if column.top}
        if self._rules.take_back:
            uncovered |= {card for card in DECK if card.rank <= home[card.suit]}
        has_empty_column = any(not column.face_up for column in position.columns)
        hidden = {card for column in position.columns for card in column.face_down}
        blocks = [column.cards for column in position.columns if column.face_up]
        # A block is cut wherever a card can leave. What is left of it can only move as one.
        stuck = [(block, 0) for block in blocks]
        while stuck:
            for suit in SUITS:
                while Card(suit, home[suit] + 1) in uncovered:
                    home[suit] += 1
            before, stuck, has_moved = stuck, [], False
            for block, first in before:
                end = len(block)
                for index in reversed(range(first, end)):
                    card = block[index]
                    if card in hidden and card not in uncovered:
                        break
                    places = self._parents[card] & uncovered
                    places.discard(block[end - 1])
                    can_start = has_empty_column and self._rules.fits(card, None)
                    if not (places or can_start or card.rank <= home[card.suit]):
                        continue
                    has_moved = True
                    if end - index > 1:
                        stuck.append((block[index:end], 1))
                    if index > 0:
                        uncovered.add(block[index - 1])
                    has_empty_column |= index == 0
                    end = index
                if end > first:
                    stuck.append((block[:end], first))
            if not has_moved:
                return True
        return False

    def _dependants_of(self, card: Card) -> set[Card]:
        if not self._rules.take_back:
            return self._children(card)
        found, new = set[Card](), {card}
        while new:
            found |= new
            below = {Card(suit, rank - 1) for suit, rank, _ in new if rank > ACE}
            new = below.union(*map(self._children, new)) - found
        return found - {card}

    def _children(self, top: Card) -> set[Card]:
        return {card for card in DECK if top in self._parents[card]}
