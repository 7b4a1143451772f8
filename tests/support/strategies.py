"""Hypothesis strategies for rule sets and positions."""

from typing import get_args

from hypothesis import strategies as st

from yukon_module.game.cards import SUITS, Card
from yukon_module.game.position import Column, Position
from yukon_module.game.rules import Build, Direction, Empty, Rules


@st.composite
def rule_sets(draw):
    """Any valid rules: every key free, with 4 to 10 columns."""
    count = draw(st.integers(4, 10))
    cuts = sorted(draw(st.sets(st.integers(1, 51), min_size=count - 1, max_size=count - 1)))
    sizes = [end - start for start, end in zip([0, *cuts], [*cuts, 52], strict=True)]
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
    )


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
