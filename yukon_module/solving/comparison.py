"""What a change of rules does to a game, measured on the same deals."""

import math
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple, get_args

from yukon_module.game.deal import deal
from yukon_module.game.engine import IllegalMoveError, play, replay
from yukon_module.game.position import Move
from yukon_module.game.rules import Rules
from yukon_module.generating.effects import effects_on_players
from yukon_module.generating.places import WINDOWS, card_size
from yukon_module.generating.rules_template import changed_keys
from yukon_module.generating.text import Wording
from yukon_module.solving.coach import Coach, Grade
from yukon_module.solving.paired import Outcome, Paired, paired
from yukon_module.solving.sampling import sampler
from yukon_module.solving.solver import Limits

USUAL_SECONDS = 36
_USUAL_NODES = 100_000
_ENDS = (0.35, 0.6, 1.0)
"""When the verdicts, the grades and the fair games stop, as shares of the time."""
_MOST_FLIPS = 5
_RARE = 0.02
_OUTCOMES: dict[str, Outcome] = {"won": True, "lost": False, "unknown": None}


@dataclass(frozen=True)
class Side:
    id: str
    name: str
    sentences: list[str]
    """Those of its help that the other side's lacks."""
    win_moves: int | None
    """The median, for the solver's shortened lines. None if no win was found."""
    usual_longest_column: int | None
    longest_column: int | None
    """The median and the most, over those wins and the fair player's games."""
    card_sizes: dict[str, tuple[int, int]]
    """By the window's size."""


@dataclass(frozen=True)
class Comparison:
    """Its fields are those of `compare --json`."""

    old: Side
    new: Side
    keys: list[str]
    winnable: Paired
    fair_wins: Paired
    grades: dict[str, Paired]
    """As shares of all deals."""
    now_lost: list[int]
    now_won: list[int]
    players: dict[str, str]
    warnings: list[str]


class _Graded(NamedTuple):
    is_winnable: Outcome
    grade: Grade | None
    line: list[Move]


def compare(
    old: Rules,
    new: Rules,
    seconds: float = USUAL_SECONDS,
    on_tick: Callable[[], None] = lambda: None,
) -> Comparison:
    """More time goes both to more deals and to a deeper search of each."""
    limits = Limits(nodes=round(_USUAL_NODES * math.sqrt(seconds / USUAL_SECONDS)) + 1)
    start = time.monotonic()
    ends = [start + seconds * share for share in _ENDS]
    with sampler(old, new, on_tick) as deals:
        verdicts = deals.sample(partial(_verdict, limits), ends[0])
        graded = deals.sample(partial(_graded, limits), ends[1])
        fair = deals.sample(_fair_game, ends[2])
    estimate = partial(paired, are_same_game=old.play == new.play)
    winnable = estimate(verdicts)

    def flips(pair: tuple[bool, bool]) -> list[int]:
        return [number for number, it in enumerate(verdicts, 1) if it == pair][:_MOST_FLIPS]

    def side(rules: Rules, other: Rules, index: int) -> Side:
        wins, games = [it[index].line for it in graded], [it[index][1] for it in fair]
        return _side(rules, other, wins, games)

    return Comparison(
        side(old, new, 0),
        side(new, old, 1),
        changed_keys(old, new),
        winnable,
        estimate((was[0], now[0]) for was, now in fair),
        {
            grade: estimate((_has(was, grade), _has(now, grade)) for was, now in graded)
            for grade in get_args(Grade)
        },
        flips((True, False)),
        flips((False, True)),
        _on_players(old, new, [was[1] for was, _ in fair]),
        warnings_on(winnable),
    )


def warnings_on(winnable: Paired) -> list[str]:
    return [
        f"{label} is almost never winnable: of {winnable.deals:,} deals, {share.count} "
        f"won and {share.undecided} undecided. Players may get Random deals, not Winnable ones."
        for label, share in (("The old game", winnable.old), ("The new game", winnable.new))
        if share.share < _RARE and winnable.deals * _RARE >= 1
    ]


def _verdict(limits: Limits, coach: Coach, number: int) -> Outcome:
    return _OUTCOMES[coach.solve(deal(coach.rules, number), limits, shorten=False).verdict]


def _graded(limits: Limits, coach: Coach, number: int) -> _Graded:
    found = coach.solve(deal(coach.rules, number), limits)
    grade = coach.grade(number, limits.nodes or 0) if found.verdict == "won" else None
    is_ungraded = found.verdict == "won" and not grade  # The game's own memory cap is lower.
    return _Graded(None if is_ungraded else _OUTCOMES[found.verdict], grade, found.moves)


def _fair_game(coach: Coach, number: int) -> tuple[bool, list[Move]]:
    start = deal(coach.rules, number)
    line = coach.play_fairly(start, None)
    return replay(coach.rules, start, line).is_won, line


def _has(graded: _Graded, grade: str) -> Outcome:
    return graded.is_winnable and graded.grade == grade


def _side(rules: Rules, other: Rules, wins: list[list[Move]], games: list[list[Move]]) -> Side:
    """`wins` and `games` have a line for each deal from 1 on, which is empty if there is none."""
    longest = [
        _longest_column(rules, number, line)
        for lines in (wins[:200], games[:200])
        for number, line in enumerate(lines, 1)
        if line
    ]
    shared = set(Wording(other).rule_sentences)
    return Side(
        rules.id,
        rules.name,
        [sentence for sentence in Wording(rules).rule_sentences if sentence not in shared],
        _median([len(line) for line in wins if line]),
        _median(longest),
        max(longest, default=None),
        {"{}x{}".format(*window): card_size(rules, window) for window in WINDOWS},
    )


def _longest_column(rules: Rules, number: int, line: list[Move]) -> int:
    positions = accumulate(line, partial(play, rules), initial=deal(rules, number))
    return max(len(column.cards) for position in positions for column in position.columns)


def _median(values: list[int]) -> int | None:
    return statistics.median_low(values) if values else None


def _on_players(old: Rules, new: Rules, games: list[list[Move]]) -> dict[str, str]:
    effects = effects_on_players(old, new)
    halves = {n: line[: (len(line) + 1) // 2] for n, line in enumerate(games, 1) if line}
    if old.id == new.id and old.play != new.play and deal(old, 1) == deal(new, 1) and halves:
        going_on = sum(_goes_on(old, new, number, line) for number, line in halves.items())
        effects["saves"] += f" Of {len(halves)} half-played fair games, {going_on} would go on."
    return effects


def _goes_on(old: Rules, new: Rules, number: int, line: list[Move]) -> bool:
    try:
        was, now = (replay(rules, deal(rules, number), line) for rules in (old, new))
    except IllegalMoveError:
        return False
    return was.columns == now.columns
