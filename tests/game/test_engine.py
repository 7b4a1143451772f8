import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.known import CIRCLING, NO_MOVE_DEAL, read_table
from support.strategies import column_rule_sets
from yukon_module.game.dead_end import can_progress
from yukon_module.game.deal import MAX_DEAL, deal
from yukon_module.game.engine import IllegalMoveError, legal_moves, play
from yukon_module.game.notation import format_position, parse_move, parse_position
from yukon_module.game.rules import Rules

YUKON = Rules()


def count_lines(position, length):
    moves = legal_moves(YUKON, position)
    if length == 1:
        return len(moves)
    return sum(count_lines(play(YUKON, position, move), length - 1) for move in moves)


@pytest.mark.parametrize("row", read_table("deals.tsv"), ids=lambda row: row["deal"])
def test_known_deals_have_their_boards_and_move_counts(row):
    counts = [int(value) for key, value in row.items() if key not in ("deal", "position")]
    position = deal(YUKON, int(row["deal"]))
    assert format_position(position) == row["position"]
    assert [count_lines(position, length) for length in (1, 2, 3, 4)] == counts


@given(column_rule_sets(), st.integers(1, MAX_DEAL))
def test_a_position_survives_the_notation(rules, number):
    position = deal(rules, number)
    assert parse_position(rules, format_position(position)) == position


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        play(YUKON, parse_position(YUKON, "KS QH | KH"), parse_move("QH>2"))


def test_dead_ends():
    assert legal_moves(YUKON, deal(YUKON, NO_MOVE_DEAL)) == []
    circling = parse_position(YUKON, CIRCLING)
    assert can_progress(YUKON, circling, 72) is False
    assert can_progress(YUKON, circling, 71) is None
    assert can_progress(YUKON, deal(YUKON, 1)) is True


def test_the_deal_command(yukon):
    row = read_table("deals.tsv")[0]
    answer = json.loads(yukon("deal", row["deal"], "--json").stdout)
    assert answer == {"deal": int(row["deal"]), "position": row["position"], "rules": "yukon"}
    assert set(row["position"].split()) - {"|"} <= set(yukon("deal", row["deal"]).stdout.split())
    for bad in ("0", "2147483648", "1.5"):
        assert yukon("deal", bad).returncode == 2
