import pytest

from yukon_module.errors import YukonError
from yukon_module.game.notation import format_move, format_position, parse_move, parse_position
from yukon_module.game.rules import Rules

CLEAN = "-KS QH | KH JH TH | | | | |"


@pytest.mark.parametrize(
    "typed",
    ["-ks qh|kh jh 10h", "\ufeff-K♠ Q♥\ufe0e\r\nK♥ J♥ 10♥\r\n", "−KS, QH\nKH JH TH\n\n\n\n\n\n\n"],
)
def test_positions_may_be_typed_freely(typed):
    assert format_position(parse_position(Rules(), typed)) == CLEAN


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("KS | KS", "KS more than once"),
        ("KS JS", "missing QS"),
        ("KS -KH KD", "KH lies face down"),
        ("-KS", "KS tops column 1"),
        ("KX", "'KX' is not a card"),
        ("KS|KH|KD|KC|QS|QH|QD|QC", "8 columns"),
        (" ", "empty"),
    ],
)
def test_a_mistake_is_named(typed, named):
    with pytest.raises(YukonError, match=named):
        parse_position(Rules(), typed)


@pytest.mark.parametrize("move", ["AD>3", "TH>F", "KS>10"])
def test_moves_survive_the_notation(move):
    assert format_move(parse_move(move.lower())) == move
