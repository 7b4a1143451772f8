"""Checks the twins search's nogoods, under the rules that have twins.

The terms, rules 1 to 3 and Lemmas 2 to 4 are those of docs/solver-proof.md. A nogood's state is
lost in its easier game if each action leads to a state that an earlier nogood dominates.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from yukon_module.game.cards import ACE, DECK, KING
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules
from yukon_module.proofs.certificate import Nogood, RefusalError

LOOSE, STRAIGHT, CROSSED, HOME = "lsxh"
SETTLED = STRAIGHT + CROSSED
EASY, COUNTED, LOOP_CHECKED = "-rb"
_STRICTNESS = {EASY: 0, COUNTED: 1, LOOP_CHECKED: 2}
TABLE = -1


class _Deck:
    """A card is its index in the deck or decks. The places are the pairs, and then the columns."""

    def __init__(self, rules: Rules) -> None:
        faces = self.faces = rules.cards
        cards = self.cards = range(len(faces))
        self.pair = [
            card % len(DECK) if rules.decks == 2 else KING * it.is_red + it.rank - 1
            for card, it in enumerate(faces)
        ]
        self.place_count = len(cards) // 2 + 1
        self.twin = [
            next(it for it in cards if it != card and self.pair[it] == self.pair[card])
            for card in cards
        ]
        self.parents = [[top for top in cards if rules.fits(it, faces[top])] for it in faces]
        self.children = [[it for it in cards if card in self.parents[it]] for card in cards]
        self.lands_on = [self.pair[it[0]] if it else self.place_count - 1 for it in self.parents]

    def copies_home(self, cards: str, card: int) -> int:
        return cards[card % len(DECK) :: len(DECK)].count(HOME)

    def is_tied(self, cards: str, card: int) -> bool:
        are_settled = cards[card] in SETTLED and cards[self.twin[card]] in SETTLED
        return are_settled and bool(self.parents[card])

    def parent(self, card: int, how: str) -> int:
        """Straight puts the twin that comes first in the deck on the parent that does."""
        return self.parents[card][(card > self.twin[card]) != (how == CROSSED)]

    def dominates(self, nogood: Nogood, worse: str) -> bool:
        better, places = nogood.cards, nogood.places
        for card, (its, other) in enumerate(zip(better, worse, strict=True)):
            if its == other:
                continue
            if its == HOME:
                is_wanted = any(better[child] != HOME for child in self.children[card])
                is_allowed = places[self.pair[card]] == EASY or not is_wanted
            elif its == LOOSE or other == HOME:
                is_allowed = False
            elif other == LOOSE:
                is_allowed = places[self.lands_on[card]] == EASY
            else:
                is_checked = places[self.lands_on[card]] == LOOP_CHECKED
                is_allowed = not (is_checked and self.is_tied(better, card))
            if not is_allowed:
                return False
        return True


def check_nogoods(rules: Rules, position: Position, nogoods: Sequence[Nogood]) -> None:
    if not rules.has_twins:
        raise RefusalError("nogoods prove nothing under these rules")
    start = _Start(rules, position)
    deck = start.deck
    for number, nogood in enumerate(nogoods):
        if (len(nogood.cards), len(nogood.places)) != (len(deck.cards), deck.place_count):
            raise RefusalError(f"nogood {number} is for another number of decks")
        if not start.may_reach(nogood.cards):
            raise RefusalError(f"nogood {number} is no state of this game, or is won")
        if not all(0 <= index < number for index in nogood.because):
            raise RefusalError(f"nogood {number} rests on one that does not come before it")
        earlier = [nogoods[it] for it in nogood.because]
        if not all(_is_no_harder(it.places, nogood.places) for it in earlier):
            raise RefusalError(f"nogood {number} rests on one of a harder game")
        for card, after in _State(start, nogood).actions():
            if not any(deck.dominates(it, after) for it in earlier):
                raise RefusalError(f"nogood {number} does not answer a move of {deck.faces[card]}")
    if not deck.dominates(nogoods[-1], start.cards):
        raise RefusalError("its last nogood does not match the position")


def _is_no_harder(places: str, others: str) -> bool:
    return all(_STRICTNESS[a] <= _STRICTNESS[b] for a, b in zip(places, others, strict=True))


class _Start:
    """Where the loose cards lie."""

    def __init__(self, rules: Rules, position: Position) -> None:
        deck = self.deck = _Deck(rules)
        self.has_foundations = rules.goal == "cards"
        self.column_count = len(position.columns)
        self.hidden = {
            deck.faces.index(it) for column in position.columns for it in column.face_down
        }
        self.under: dict[int, int] = {}
        cards = [HOME] * len(deck.cards)
        for column in position.columns:
            for below, card in pairwise([TABLE, *map(deck.faces.index, column.cards)]):
                if below in deck.parents[card] and below not in self.hidden:
                    cards[card] = STRAIGHT if below == deck.parent(card, STRAIGHT) else CROSSED
                elif below == TABLE and not deck.parents[card]:
                    cards[card] = STRAIGHT
                else:
                    cards[card], self.under[card] = LOOSE, below
        self.cards = "".join(cards)

    def may_reach(self, cards: str) -> bool:
        """Whether no card has gone back, and some card is loose."""
        return LOOSE in cards and all(
            (now != LOOSE or was == LOOSE)
            and (now == HOME or was != HOME)
            and (
                now != HOME
                or self.deck.faces[card].rank == ACE
                or self.deck.copies_home(cards, card - 1)
            )
            and (now == cards[self.deck.twin[card]] or not self.deck.is_tied(cards, card))
            for card, (was, now) in enumerate(zip(self.cards, cards, strict=True))
        )


class _State:
    def __init__(self, start: _Start, nogood: Nogood) -> None:
        self.start, self.deck = start, start.deck
        self.cards, self.places = nogood.cards, nogood.places
        self.loose = [card for card in self.deck.cards if self.cards[card] == LOOSE]
        self.covers = {start.under[card]: card for card in self.loose}

    def actions(self) -> Iterator[tuple[int, str]]:
        """The card of each legal action, and the state that it leads to."""
        cards = self.cards
        for card in filter(self._may_go_home, self.deck.cards):
            yield card, cards[:card] + HOME + cards[card + 1 :]
        for card in self.loose:
            ties = bool(self.deck.parents[card]) and cards[self.deck.twin[card]] in SETTLED
            for how in SETTLED if ties else STRAIGHT:
                if self._may_land(card, how):
                    moved = (card, self.deck.twin[card]) if ties else (card,)
                    yield card, "".join(how if it in moved else cards[it] for it in self.deck.cards)

    def _is_free(self, card: int) -> bool:
        return self.cards[card] != HOME and card not in self.covers

    def _may_go_home(self, card: int) -> bool:
        rule, twin = self.places[self.deck.pair[card]], self.deck.twin[card]
        taken = 0 if rule == EASY else self.deck.copies_home(self.cards, card)
        is_next = (
            self.deck.faces[card].rank == ACE or self.deck.copies_home(self.cards, card - 1) > taken
        )
        if not (self.start.has_foundations and is_next and self._is_free(card)):
            return False
        children = [child for child in self.deck.children[card] if self.cards[child] in SETTLED]
        if rule == EASY or not children:
            return True
        has_room = len(children) == 1 and self._is_free(twin)
        return has_room and (rule == COUNTED or self._has_way_down(twin, set(children), {}))

    def _may_land(self, card: int, how: str) -> bool:
        if card in self.start.hidden and card in self.covers:
            return False
        rule, twin = self.places[self.deck.lands_on[card]], self.deck.twin[card]
        if not self.deck.parents[card]:
            kings = sum(
                self.cards[it] in SETTLED for it in self.deck.cards if not self.deck.parents[it]
            )
            bottoms = sum(self.start.under[it] == TABLE for it in self.loose)
            return bottoms + kings * (rule != EASY) < self.start.column_count
        top = card
        while top in self.covers:
            top = self.covers[top]
        is_usable = self._is_free if rule != EASY else lambda it: it not in self.covers
        parents = list(filter(is_usable, self.deck.parents[card]))
        ties = self.cards[twin] in SETTLED
        if set(parents) <= {top} or (rule != EASY and ties and len(parents) < 2):
            return False
        if rule != LOOP_CHECKED:
            return True
        if not ties:
            return any(self._has_way_down(parent, {card}, {}) for parent in parents)
        pinned = {twin: self.deck.parent(twin, how)}
        return self._has_way_down(twin, set(), pinned) and self._has_way_down(
            self.deck.parent(card, how), {card}, pinned
        )

    def _has_way_down(self, card: int, avoided: set[int], pinned: dict[int, int]) -> bool:
        """`avoided` gains each card that is tried."""
        if card == TABLE or card in avoided:
            return card == TABLE
        avoided.add(card)
        if self.cards[card] == LOOSE:
            supports = [self.start.under[card]]
        elif not self.deck.parents[card] or self.places[self.deck.lands_on[card]] != LOOP_CHECKED:
            supports = [TABLE]
        elif card in pinned:
            supports = [pinned[card]]
        elif self.deck.is_tied(self.cards, card):
            supports = [self.deck.parent(card, self.cards[card])]
        else:
            supports = list(filter(self._is_free, self.deck.parents[card]))
        return any(self._has_way_down(below, avoided, pinned) for below in supports)
