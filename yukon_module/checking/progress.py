"""Telling a caller how far a run has come."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Is told how many pieces of work are done, and how many are known of. Any thread may call it."""


def unheard(_done: int, _known: int) -> None:
    pass
