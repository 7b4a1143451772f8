"""Checks a dead end, under any rules: Lemmas 16 and 22 of docs/solver-proof.md.

Pretend that no move uses up a card to land on, and let cards leave their spots until none can. If
even that does not reach the goal, nothing does.
"""

from collections.abc import Hashable, Iterator
from copy import copy

from yukon_module.game.cards import ACE, KING, Card
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules

MOST_TRIES = 10_000


def is_dead_end(rules: Rules, position: Position, *, is_rationed: bool = False) -> bool:
    """If columns are rationed, each holds one card at a time, and every sharing out is tried."""
    if rules.cells and rules.cells_refill:
        return False
    waiting, seen = [_Hope(rules, position, is_rationed).settled()], set[Hashable]()
    while waiting:
        hope = waiting.pop()
        if hope.reaches_goal or len(seen) > MOST_TRIES:
            return False
        if hope.key not in seen:
            seen.add(hope.key)
            waiting += hope.choices()
    return True


class _Hope:
    """What could come to be true. Its sets are frozen, so that a copy can change alone."""

    def __init__(self, rules: Rules, position: Position, is_rationed: bool) -> None:
        self.rules, self.position, self.is_rationed = rules, position, is_rationed
        self.columns = [column.cards for column in position.columns]
        self.under: dict[Card, Card | None] = {
            card: below for it in self.columns for below, card in zip((None, *it), it, strict=False)
        }
        self.hidden = {card for column in position.columns for card in column.face_down}
        dealt = position.stock if rules.stock == "columns" else ()
        self.gone = self.home = frozenset(rules.cards) - set(position.cards)
        self.left = self.home.union(dealt)
        tops = (cards[-1] for cards in self.columns if cards)
        self.open = frozenset([*tops, *dealt, *(self.home if rules.take_back else ())])
        self.holding = self.in_runs = frozenset[Card]()
        self.talon = (*position.waste, *position.stock[::-1]) if rules.stock == "waste" else ()
        self.passes = 99 if rules.passes == "unlimited" else rules.passes - position.pass_number
        self.is_in_order = self.passes <= (2 if rules.draw == 1 else 0)
        self.drawn = len(position.waste if self.is_in_order else self.talon)

    @property
    def key(self) -> Hashable:
        return self.open, self.left, self.home, self.holding, self.drawn, self.passes

    @property
    def reaches_goal(self) -> bool:
        done = self.left if self.rules.goal == "cards" else self.in_runs | self.gone
        return len(done) == len(self.rules.cards)

    def choices(self) -> list["_Hope"]:
        """Each grant of an empty column, and a draw from the stock."""
        choices = []
        for block in self._blocks() if self.is_rationed and self._has_free_column() else ():
            card = block[0]
            is_new = card not in (self.left if card in self.under else self.open)
            if is_new and self.rules.fits(card, None) and self.under.get(card, card):
                choices.append(granted := copy(self))
                granted.holding |= {card}
                granted._leave(card, lands=True)
                if card not in granted.settled().holding:  # It has cost nothing.
                    return [granted]
        if self.is_in_order and (self.drawn < len(self.talon) or self.passes):
            choices.append(dealt := copy(self))
            if self.drawn == len(self.talon):
                dealt.drawn, dealt.passes = 0, self.passes - 1
            dealt.drawn = min(len(self.talon), dealt.drawn + self.rules.draw)
            dealt.settled()
        return choices

    def settled(self) -> "_Hope":
        before = None
        while before != (before := self.key):
            for block in self._blocks():
                card, is_uncovered = block[0], len(block) == 1
                lands = any(self.rules.fits(card, top) for top in self.open - {block[-1]})
                if not self.is_rationed and self.rules.fits(card, None):
                    lands |= self._has_free_column()
                if goes_home := is_uncovered and self._is_next_home(card):
                    self.home |= {card}
                if lands or goes_home:
                    self.holding -= {card}
                    self._leave(card, lands)
            if self.rules.goal != "cards":
                self._find_runs()
        return self

    def _blocks(self) -> Iterator[tuple[Card, ...]]:
        """Each that could move and gain by it, without the cards that have left it."""
        for cards in self.columns:
            block: tuple[Card, ...] = ()
            for card in reversed(cards):
                block = (card, *block)
                is_in_sight = card not in self.hidden or card in self.open
                if is_in_sight and card not in self.home and self.rules.can_move(block):
                    yield block
                block = () if card in self.left else block
        yield from ((card,) for card in (*self.position.cells, *self.open - self.under.keys()))
        stacks = (self.position.reserve, True), (self.talon[: self.drawn], self.is_in_order)
        for stack, is_in_order in stacks:
            is_buried = False
            for card in reversed(stack):
                if not is_buried or card in self.left:
                    yield (card,)
                is_buried |= is_in_order and card not in self.left

    def _leave(self, card: Card, lands: bool) -> None:
        self.left |= {card}
        if uncovered := self.under.get(card, card if lands else None):
            self.open |= {uncovered}

    def _has_free_column(self) -> bool:
        return sum(not it or it[0] in self.left for it in self.columns) > len(self.holding)

    def _is_next_home(self, card: Card) -> bool:
        before = {Card(card.suit, card.rank - 1, deck) for deck in (0, 1)}
        return self.rules.goal == "cards" and (card.rank == ACE or bool(before & self.home))

    def _find_runs(self) -> None:
        runs_stay = self.rules.goal == "runs-in-place"
        in_sight = self.open | (self.under.keys() - self.hidden)

        def joins(card: Card, top: Card) -> bool:
            may_lie = self.under.get(card) == top or (card in self.left and top in self.open)
            return may_lie and self.rules.fits(card, top)

        def may_head(king: Card) -> bool:
            below = self.under.get(king)
            return not runs_stay or king in self.left or not below or below.rank == ACE

        levels = [{card for card in in_sight if card.rank == KING and may_head(card)}]
        for rank in range(KING - 1, 0, -1):
            cards = (card for card in in_sight if card.rank == rank)
            levels.append({card for card in cards if any(joins(card, it) for it in levels[-1])})
        in_runs = {ace for ace in levels.pop() if runs_stay or ace in self.open}
        for level in reversed(levels):
            self.in_runs |= in_runs
            in_runs = {top for top in level if any(joins(card, top) for card in in_runs)}
        self.in_runs |= in_runs
        for king in () if runs_stay else in_runs:
            self.holding -= {king}
            self._leave(king, lands=False)
