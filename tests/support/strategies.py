"""Hypothesis strategies for rule sets."""

from typing import get_args

from hypothesis import strategies as st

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
