"""Hypothesis strategies for rule sets and positions."""

from dataclasses import replace
from typing import get_args

from hypothesis import assume
from hypothesis import strategies as st

from yukon_module.game.cards import SUITS, Card
from yukon_module.game.engine import counted
from yukon_module.game.parts.runs import Runs
from yukon_module.game.position import Column, Position
from yukon_module.game.rules import Build, Direction, Empty, Goal, Moved, Rules, Stock
from yukon_module.generating.senseless_rules import why_senseless


@st.composite
def column_rule_sets(draw, dealt=52):
    """Any valid rules with no cells, stock, runs or second deck."""
    count = draw(st.integers(4, 10))
    cuts = sorted(draw(st.sets(st.integers(1, dealt - 1), min_size=count - 1, max_size=count - 1)))
    sizes = [end - start for start, end in zip([0, *cuts], [*cuts, dealt], strict=True)]
    face_down = [draw(st.integers(0, min(size - 1, 8))) for size in sizes]
    return Rules(
        id="drawn",
        name="Drawn",
        face_down=tuple(face_down),
        face_up=tuple(size - down for size, down in zip(sizes, face_down, strict=True)),
        build=draw(st.sampled_from(get_args(Build))),
        direction=draw(st.sampled_from(get_args(Direction))),
        empty=draw(st.sampled_from(get_args(Empty))),
        take_back=draw(st.booleans()),
        foundation_points=draw(st.integers(0, 50)),
        reveal_points=draw(st.integers(0, 50)),
        move=draw(st.sampled_from(["block", *get_args(Moved)])),
        move_points=draw(st.sampled_from([0, 0, -1, 3])),
        wrap=draw(st.booleans()),
        start_points=draw(st.integers(-52, 52)),
    )


@st.composite
def rule_sets(draw):
    """Any valid rules: every key free."""
    decks, cells = draw(st.integers(1, 2)), draw(st.sampled_from([0, 0, 0, 1, 2, 3, 4]))
    cells_dealt = cells > 0 and draw(st.booleans())
    stock, goal = (draw(st.sampled_from(get_args(each))) for each in (Stock, Goal))
    left = 0 if stock == "none" else draw(st.integers(1, 30))
    reserve = draw(st.sampled_from([0, 0, 0, 1, 2, 7]))
    rules = draw(column_rule_sets(52 * decks - cells * cells_dealt - reserve - left))
    rules = replace(
        rules,
        decks=decks,
        cells=cells,
        reserve=reserve,
        cells_dealt=cells_dealt,
        cells_refill=not cells_dealt or draw(st.booleans()),
        stock=stock,
        draw=draw(st.sampled_from([1, 3])) if stock == "waste" else 1,
        passes=draw(st.sampled_from([1, 2, 3, "unlimited"])) if stock == "waste" else 1,
        goal=goal,
        take_back=rules.take_back and goal == "cards",
    )
    assume(not why_senseless(rules))
    return rules


def late_position(rules, random):
    """A few cards from a win, or a few cuts from finished runs, with some in each other pile."""
    columns = [[] for _ in range(rules.column_count)]
    if rules.goal == "cards":
        lowest = {
            (suit, copy): random.randint(10 + rules.decks, 14) - random.randrange(3)
            for suit in SUITS
            for copy in (0, 1)
        }
        cards = [card for card in rules.cards if card.rank >= lowest[card.suit, card.copy]]
        for card in random.sample(cards, len(cards)):
            random.choice(columns[: random.randint(2, len(columns))]).append(card)
    else:
        shift = int(rules.build != "same-suit")
        runs = [
            [Card("SHCD"[(first + shift * rank) % 4], rank, copy) for rank in range(13, 0, -1)]
            for copy in range(rules.decks)
            for first in range(4)
        ]
        for index, run in enumerate(runs[: random.randint(1, 2)] if rules.goal == "runs" else runs):
            columns[index % len(columns)] += run
        for _ in range(random.randint(3, 8)):
            source, target = random.sample(columns, 2)
            start = random.randint(0, len(source))
            end = random.choice([start + 1, start + 3, len(source)])
            target += source[start:end]
            del source[start:end]

    def take(most):
        piles = [random.choice(columns) for _ in range(random.randint(0, most))]
        return tuple(pile.pop(random.randrange(len(pile))) for pile in piles if pile)

    cells = frozenset(take(rules.cells))
    stock, waste = take(8 * (rules.stock != "none")), take(4 * (rules.stock == "waste"))
    reserve = take(rules.reserve)
    cuts = [random.choice([0, random.randrange(min(len(cards), 4) or 1)]) for cards in columns]
    laid = (Column(tuple(it[:cut]), tuple(it[cut:])) for it, cut in zip(columns, cuts, strict=True))
    position = counted(rules, Position(tuple(laid), (), cells, stock, waste, reserve=reserve))
    return Runs(rules).without_runs(position) if rules.goal == "runs" else position


@st.composite
def small_positions(draw, rules, most_cards=13):
    """The top few ranks of each suit, in any order, some face down."""
    counts = draw(st.lists(st.integers(1, 5), min_size=4, max_size=4))
    cards = [
        Card(suit, 13 - n) for n in range(5) for suit, c in zip(SUITS, counts, strict=True) if n < c
    ]
    cards = draw(st.permutations(cards[:most_cards]))
    places = [index % rules.column_count for index in range(len(cards))]
    if draw(st.booleans()):
        places = [draw(st.integers(0, rules.column_count - 1)) for _ in cards]
    columns = []
    for index in range(rules.column_count):
        mine = tuple(card for card, place in zip(cards, places, strict=True) if place == index)
        hidden = draw(st.integers(0, max(0, len(mine) - 1)))
        columns.append(Column(mine[:hidden], mine[hidden:]))
    return Position.of(columns)
