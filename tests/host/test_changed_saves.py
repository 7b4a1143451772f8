"""A collection's saved game, after the owner has changed a rule."""

import pytest

from support.hosts import HOST_GAMES, copy_host
from support.playing import Player
from yukon_module import install
from yukon_module.generating.rules_file import parse_rules
from yukon_module.tools.web_server import serving

MOVES = 14
"""By then, the solver's line for deal 2 has sent a card home."""
GAME = "[game.seed, game.moves, game.undoStack.length]"


@pytest.fixture
def reopen(browser, either_host, tmp_path):
    """Installs Yukon with those changes and opens it, for a player in the middle of deal 2."""
    root = copy_host(either_host, tmp_path).root
    with serving(root) as url, browser.new_context(service_workers="block") as context:
        player = Player(context.new_page())

        def reopen_under(changes):
            install(root, rules=parse_rules(changes, ""), lang="en")
            player.page.goto(url)
            player.page.locator(".gcard-main").nth(HOST_GAMES).click()
            player.page.wait_for_selector(".kind-panel")
            return player

        reopen_under("").open_deal(2)
        player.play_hints(MOVES)
        assert player.ask("game.foundations.some((pile) => pile.top)")
        yield reopen_under
        assert player.problems == []


@pytest.mark.parametrize("changes", ["score.foundation = 1000", "cells.count = 1"])
def test_it_goes_on_whole_if_its_moves_still_play(reopen, changes):
    player = reopen(changes)
    assert player.ask(GAME) == [2, MOVES + 1, MOVES]
    assert (player.ask("game.score") > 1000) == ("score" in changes)
    assert player.page.locator(".kept-game").count() == 0


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ('foundation.goal = "runs"', "do not allow its move"),
        ("deal.face_down = [0, 1, 2, 3, 4, 5, 5]\ndeal.face_up = [1, 5, 5, 5, 5, 5, 6]", "is kept"),
    ],
)
def test_otherwise_the_player_is_told_once_and_it_returns_with_its_rules(reopen, changes, reason):
    player = reopen(changes)
    told = player.page.inner_text(".kept-game")
    assert ("deal 2 is kept" in told, reason in told, player.ask("game.moves")) == (True, True, 0)
    assert reopen(changes).page.locator(".kept-game").count() == 0
    assert reopen("").ask(GAME) == [2, MOVES + 1, MOVES]


def test_a_game_that_was_begun_meanwhile_is_not_lost_to_the_one_that_returns(reopen):
    player = reopen('tableau.build = "same-suit"\ntableau.empty = "any"')
    player.open_deal(7)
    reopen("")
    for deal in (2, 7):
        if deal == 7:
            player.pause()
            player.page.click("#next-deal")
        player.pause()
        player.page.click(f".kept-game:has-text('deal {deal}') button")
        assert player.ask("game.seed") == deal
