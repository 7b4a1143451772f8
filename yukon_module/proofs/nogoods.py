"""Checks the twins search's nogoods, for Yukon's own moves.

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
TABLE, COLUMNS = -1, 26

# A card is its index in the deck. A place is the black pairs, then the red ones, then the columns.
_CARDS = range(len(DECK))
_TWIN = [DECK.index(it._replace(suit="CDHS"["SHDC".index(it.suit)])) for it in DECK]
_PAIR = [KING * it.is_red + it.rank - 1 for it in DECK]
_PARENTS = [[top for top in _CARDS if Rules().fits(it, DECK[top])] for it in DECK]
_CHILDREN = [[child for child in _CARDS if card in _PARENTS[child]] for card in _CARDS]
_LANDS_ON = [_PAIR[parents[0]] if parents else COLUMNS for parents in _PARENTS]


def check_nogoods(rules: Rules, position: Position, nogoods: Sequence[Nogood]) -> None:
    if not rules.is_yukon_but_for("face_down", "face_up", "goal") or rules.goal == "runs":
        raise RefusalError("nogoods prove nothing under these rules")
    start = _Start(rules, position)
    for number, nogood in enumerate(nogoods):
        if not start.may_reach(nogood.cards):
            raise RefusalError(f"nogood {number} is no state of this game, or is won")
        if not all(0 <= index < number for index in nogood.because):
            raise RefusalError(f"nogood {number} rests on one that does not come before it")
        earlier = [nogoods[it] for it in nogood.because]
        if not all(_is_no_harder(it.places, nogood.places) for it in earlier):
            raise RefusalError(f"nogood {number} rests on one of a harder game")
        for card, after in _State(start, nogood).actions():
            if not any(_dominates(it, after) for it in earlier):
                raise RefusalError(f"nogood {number} does not answer a move of {DECK[card]}")
    if not _dominates(nogoods[-1], start.cards):
        raise RefusalError("its last nogood does not match the position")


def _is_no_harder(places: str, others: str) -> bool:
    return all(_STRICTNESS[a] <= _STRICTNESS[b] for a, b in zip(places, others, strict=True))


def _is_tied(cards: str, card: int) -> bool:
    return bool(_PARENTS[card]) and cards[card] in SETTLED and cards[_TWIN[card]] in SETTLED


def _parent(card: int, how: str) -> int:
    """Straight puts the spade or heart on the spade or heart. They come first in the deck."""
    return _PARENTS[card][(card > _TWIN[card]) != (how == CROSSED)]


def _dominates(nogood: Nogood, worse: str) -> bool:
    better, places = nogood.cards, nogood.places
    for card, (its, other) in enumerate(zip(better, worse, strict=True)):
        if its == other:
            continue
        if its == HOME:
            is_wanted = any(better[child] != HOME for child in _CHILDREN[card])
            is_allowed = places[_PAIR[card]] == EASY or not is_wanted
        elif its == LOOSE or other == HOME:
            is_allowed = False
        elif other == LOOSE:
            is_allowed = places[_LANDS_ON[card]] == EASY
        else:
            is_allowed = places[_LANDS_ON[card]] != LOOP_CHECKED or not _is_tied(better, card)
        if not is_allowed:
            return False
    return True


class _Start:
    """Where the loose cards lie."""

    def __init__(self, rules: Rules, position: Position) -> None:
        self.has_foundations = rules.goal == "cards"
        self.column_count = len(position.columns)
        self.hidden = {DECK.index(it) for column in position.columns for it in column.face_down}
        self.under: dict[int, int] = {}
        cards = [HOME] * len(DECK)
        for column in position.columns:
            for below, card in pairwise([TABLE, *map(DECK.index, column.cards)]):
                if below in _PARENTS[card] and below not in self.hidden:
                    cards[card] = STRAIGHT if below == _parent(card, STRAIGHT) else CROSSED
                elif below == TABLE and not _PARENTS[card]:
                    cards[card] = STRAIGHT
                else:
                    cards[card], self.under[card] = LOOSE, below
        self.cards = "".join(cards)

    def may_reach(self, cards: str) -> bool:
        """Whether no card has gone back, and some card is loose."""
        return LOOSE in cards and all(
            (now != LOOSE or was == LOOSE)
            and (now == HOME or was != HOME)
            and (now != HOME or DECK[card].rank == ACE or cards[card - 1] == HOME)
            and (now == cards[_TWIN[card]] or not _is_tied(cards, card))
            for card, (was, now) in enumerate(zip(self.cards, cards, strict=True))
        )


class _State:
    def __init__(self, start: _Start, nogood: Nogood) -> None:
        self.start, self.cards, self.places = start, nogood.cards, nogood.places
        self.loose = [card for card in _CARDS if self.cards[card] == LOOSE]
        self.covers = {start.under[card]: card for card in self.loose}

    def actions(self) -> Iterator[tuple[int, str]]:
        """The card of each legal action, and the state that it leads to."""
        cards = self.cards
        for card in filter(self._may_go_home, _CARDS):
            yield card, cards[:card] + HOME + cards[card + 1 :]
        for card in self.loose:
            ties = bool(_PARENTS[card]) and cards[_TWIN[card]] in SETTLED
            for how in SETTLED if ties else STRAIGHT:
                if self._may_land(card, how):
                    moved = (card, _TWIN[card]) if ties else (card,)
                    yield card, "".join(how if it in moved else cards[it] for it in _CARDS)

    def _is_free(self, card: int) -> bool:
        return self.cards[card] != HOME and card not in self.covers

    def _may_go_home(self, card: int) -> bool:
        is_next = DECK[card].rank == ACE or self.cards[card - 1] == HOME
        if not (self.start.has_foundations and is_next and self._is_free(card)):
            return False
        rule, twin = self.places[_PAIR[card]], _TWIN[card]
        children = [child for child in _CHILDREN[card] if self.cards[child] in SETTLED]
        if rule == EASY or not children:
            return True
        has_room = len(children) == 1 and self._is_free(twin)
        return has_room and (rule == COUNTED or self._has_way_down(twin, set(children), {}))

    def _may_land(self, card: int, how: str) -> bool:
        if card in self.start.hidden and card in self.covers:
            return False
        rule, twin = self.places[_LANDS_ON[card]], _TWIN[card]
        if not _PARENTS[card]:
            kings = sum(self.cards[it] in SETTLED for it in _CARDS if not _PARENTS[it])
            bottoms = sum(self.start.under[it] == TABLE for it in self.loose)
            return bottoms + kings * (rule != EASY) < self.start.column_count
        top = card
        while top in self.covers:
            top = self.covers[top]
        is_usable = self._is_free if rule != EASY else lambda it: it not in self.covers
        parents = list(filter(is_usable, _PARENTS[card]))
        ties = self.cards[twin] in SETTLED
        if set(parents) <= {top} or (rule != EASY and ties and len(parents) < 2):
            return False
        if rule != LOOP_CHECKED:
            return True
        if not ties:
            return any(self._has_way_down(parent, {card}, {}) for parent in parents)
        pinned = {twin: _parent(twin, how)}
        return self._has_way_down(twin, set(), pinned) and self._has_way_down(
            _parent(card, how), {card}, pinned
        )

    def _has_way_down(self, card: int, avoided: set[int], pinned: dict[int, int]) -> bool:
        """`avoided` gains each card that is tried."""
        if card == TABLE or card in avoided:
            return card == TABLE
        avoided.add(card)
        if self.cards[card] == LOOSE:
            supports = [self.start.under[card]]
        elif not _PARENTS[card] or self.places[_LANDS_ON[card]] != LOOP_CHECKED:
            supports = [TABLE]
        elif card in pinned:
            supports = [pinned[card]]
        elif _is_tied(self.cards, card):
            supports = [_parent(card, self.cards[card])]
        else:
            supports = list(filter(self._is_free, _PARENTS[card]))
        return any(self._has_way_down(below, avoided, pinned) for below in supports)
