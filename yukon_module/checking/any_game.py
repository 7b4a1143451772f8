"""The games that every module plays, under each set of its options. Each is played once."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

from yukon_module.checking.driver import Driver, Endings, Played, Player
from yukon_module.checking.game_options import Options
from yukon_module.checking.pool import Pool
from yukon_module.checking.scope import Scope
from yukon_module.checking.scripts import Script
from yukon_module.game.deal import MAX_DEAL

_RANDOM_GAMES = 12
_RANDOM_GAMES_OF_A_PAIR = 4
_OF_THE_DEAL = {"same-deal", "later-host"}
"""These play no further than the first move."""


def seed_of(script: Script, seed: int) -> int:
    """A player's. It is the same under all options, so that their games can be compared."""
    return Random(f"{seed} {script}").getrandbits(31)


@dataclass(frozen=True)
class Game:
    script: Script
    played: Played


@dataclass
class Variant:
    """The games under one set of options."""

    options: Options
    games: list[Game] = field(default_factory=list)
    searched: Endings | None = None

    @property
    def is_won(self) -> bool:
        return any(game.played.is_won for game in self.games)


class Games:
    """Sets the pool to work at once, so that the caller can do something else meanwhile."""

    def __init__(self, pool: Pool, scope: Scope, checks: Sequence[str]) -> None:
        self._pool, self._scope, self._checks = pool, scope, checks
        self._variants: list[Variant] = []
        self._playing: list[tuple[Variant, Future[Game]]] = []
        self._searching: list[tuple[Variant, Future[Endings]]] = []

    def add(self, options: Options, known_wins: Callable[[], Sequence[Script]] | None) -> None:
        """Random games, one that only deals, and wins: those known, or else those of a search.

        Without `known_wins`, no win is played.
        """
        scope, variant = self._scope, Variant(options)
        self._variants.append(variant)
        if scope.replay:
            self._play(variant, [scope.replay])
            return
        random = Random(scope.seed)
        count = (_RANDOM_GAMES if len(options) < 2 else _RANDOM_GAMES_OF_A_PAIR) * scope.depth
        deals = [1, *(random.randint(1, MAX_DEAL) for _ in range(count - 1))]
        self._play(variant, [Script(1)], "dealing")
        self._play(variant, map(Script, deals), "atRandom")
        if not known_wins or _OF_THE_DEAL.issuperset(self._checks):
            return
        if wins := known_wins():
            self._play(variant, wins)
        else:
            search = partial(Driver.find_endings, seed=scope.seed, depth=scope.depth)
            self._searching.append((variant, self._pool.submit(partial(search, options=options))))

    def results(self) -> list[Variant]:
        """Waits for all the games."""
        for variant, search in self._searching:
            variant.searched = search.result()
            self._play(variant, variant.searched.endings, "atRandom")
        for variant, game in self._playing:
            variant.games.append(game.result())
        return self._variants

    def _play(
        self, variant: Variant, starts: Iterable[Script], player: Player | None = None
    ) -> None:
        def play(script: Script, driver: Driver) -> Game:
            played = driver.play(script, self._checks, player, seed_of(script, self._scope.seed))
            return Game(replace(script, steps=played.steps), played)

        for start in starts:
            script = Script(start.deal, start.steps, variant.options)
            self._playing.append((variant, self._pool.submit(partial(play, script))))
