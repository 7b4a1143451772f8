"""Moves, hints and reviews in plain English, in the game's own words."""

from collections.abc import Sequence

from yukon_module.game.cards import TWO_DECKS, Card
from yukon_module.game.engine import foundation_piles, play
from yukon_module.game.parts import side_piles
from yukon_module.game.position import CELL, DEAL, Move, Position
from yukon_module.game.rules import Rules
from yukon_module.generating.catalogue import load_catalogue
from yukon_module.solving.coach import Hint, Review
from yukon_module.solving.prover import Lying, WhyLost

_SYMBOLS = str.maketrans({"S": "♠", "H": "♥", "D": "♦", "C": "♣", "T": "10"})
_CAUSES = {"mistake": "mistake", "luck": "badLuck", "unknown": "unjudged"}


def card_name(card: Card) -> str:
    if card == DEAL.card:
        return _say("theDeal")
    return str(card._replace(copy=0)).translate(_SYMBOLS)


def _say(key: str, **values: object) -> str:
    return str(load_catalogue("en").texts[key]).format(**values)


def move_in_words(position: Position, move: Move) -> str:
    if move == DEAL:
        return _say("moveDeal" if position.stock else "moveTurnWaste")
    card = card_name(move.card)
    if move.to is None or move.to == CELL:
        return _say("moveHome" if move.to is None else "moveToCell", card=card)
    if top := position.columns[move.to].top:
        return _say("moveOnto", card=card, top=card_name(top))
    # A stock may yet deal on it, so which one matters.
    return _say("moveToColumn" if position.stock else "moveToEmpty", card=card, n=move.to + 1)


def line_in_words(rules: Rules, position: Position, line: list[Move]) -> list[str]:
    sentences = []
    for move in line:
        sentences.append(move_in_words(position, move))
        position = play(rules, position, move)
    return sentences


def position_in_words(rules: Rules, position: Position) -> str:
    """For someone who cannot see its picture. It gives away no face-down card."""

    def spoken(cards: Sequence[Card]) -> str:
        ranks = _say("ranks").split(",")
        names = (
            _say("spokenCard", rank=ranks[it.rank - 1], suit=_say(f"suit{it.suit}")) for it in cards
        )
        return ", ".join(names)

    def pile(name: str, hidden: int, shown: Sequence[Card]) -> str:
        parts = (_say("faceDownCount", count=hidden) if hidden else "", spoken(shown))
        return f"{name}: {', '.join(filter(None, parts)) or _say('empty')}."

    homes = [cards[-1] for cards in foundation_piles(rules, position) if cards]
    lines = [pile("Foundations", 0, homes)] if rules.foundation_count else []
    for kind, _, _ in side_piles(rules):
        cards = position.pile(kind.field)
        hidden = sum(it.startswith("-") for it in kind.written(cards))
        lines.append(pile(kind.field.title(), hidden, cards[hidden:]))
    for number, column in enumerate(position.columns, 1):
        lines.append(pile(_say("tableauName", n=number), len(column.face_down), column.face_up))
    return " ".join(lines)


def hint_in_words(position: Position, hint: Hint) -> str:
    if not hint.move:
        return _say(hint.verdict or "noFairMove")
    text = move_in_words(position, hint.move)
    if reason := hint.reason:
        text += " " + _say(reason.key, card=card_name(TWO_DECKS[reason.card]), n=reason.column + 1)
    return text


def loss_in_words(why: WhyLost | None) -> list[str]:
    if not why:
        return []

    def listed(cards: list[int]) -> str:
        *others, last = (card_name(TWO_DECKS[card]) for card in cards)
        return f"{', '.join(others)} and {last}" if others else last

    def lying(it: Lying) -> str:
        key = "liesOn" if it.needer == it.card else "liesOnNeeded"
        return _say(key, card=listed([it.card]), cards=listed(it.on), needer=listed([it.needer]))

    return [
        *map(lying, why.lying),
        *(_say("wentHome", card=listed([card])) for card in why.home),
        _say("neverMoves" if len(why.stuck) == 1 else "neverMove", cards=listed(why.stuck)),
    ]


def review_in_words(review: Review) -> str:
    return " ".join([_verdict_in_words(review), *loss_in_words(review.why)])


def _verdict_in_words(review: Review) -> str:
    verdicts = review.verdicts
    if review.cause and review.saving and (n := review.losing_move):
        move = move_in_words(review.positions[n - 1], review.saving)
        verdict = _say(
            _CAUSES[review.cause], n=n, card=card_name(review.moves[n - 1].card), move=move
        )
        return verdict if review.better else f"{verdict} {_say('wouldHaveWon', move=move)}"
    if review.positions[-1].is_won:
        return _say("wonThroughout")
    if verdicts[-1] == "lost":
        return (
            _say("dealLost") if verdicts[0] == "lost" else _say("lostBy", n=verdicts.index("lost"))
        )
    return _say("neverLost" if verdicts[-1] == "won" else "unknown")
