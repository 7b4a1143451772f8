"""`yukon fit` measures the column view's targets. These tests play with it."""

import pytest

from support.playing import DEAL, long_column


@pytest.mark.parametrize("has_touch", [True, False])
def test_a_tap_on_a_squeezed_card_opens_its_column_and_picks_nothing(visit, has_touch):
    player = visit(DEAL, size=(348, 261), has_touch=has_touch)
    player.load(long_column(46))
    press = player.page.touchscreen.tap if has_touch else player.page.mouse.click
    press(*player.point("S13_0"))
    assert player.page.locator("[data-card]").count() == 46
    assert player.ask("game.moves") == 0
    player.page.click('[data-card="H13_0"]')
    assert player.ask("[game.moves, game.tableau[3].cards[0].id]") == [1, "H13_0"]
    assert player.page.locator(".column-view").count() == 0


def test_a_drag_from_a_squeezed_card_stays_direct(visit):
    player = visit(DEAL, size=(348, 261))
    player.load(long_column(32))
    player.drag("H13_0", "t5")
    assert player.ask("game.tableau[5].cards[0].id") == "H13_0"


def test_a_long_press_lets_the_player_choose_between_home_and_a_column(visit):
    player = visit(DEAL)
    player.load("QS KH QH | KC | KS")
    player.long_press("QH")
    assert player.ask("game.moves") == 0
    player.page.tap('[data-card="H12_0"]')
    offered = player.page.locator("[data-to]").evaluate_all("all => all.map((b) => b.dataset.to)")
    assert offered == ["f1", "t1", "t2"]
    player.page.tap('[data-to="t2"]')
    assert player.ask("game.actions[0].to") == "t2"


def test_the_view_closes_by_its_button_or_a_tap_beside_it(visit):
    player = visit(DEAL)
    player.load("QS KH QH | KC | KS")
    for close in (
        lambda: player.page.tap(".column-view-close"),
        lambda: player.page.touchscreen.tap(370, 700),
    ):
        player.long_press("KH")
        close()
        assert player.page.locator(".column-view").count() == 0
    assert player.ask("game.moves") == 0


def test_a_setting_makes_every_tap_ask(visit):
    player = visit(DEAL)
    player.page.click("#btn-menu")
    player.page.click('[data-opens="settings"]')
    player.page.check('[name="asksWhere"]')
    player.page.keyboard.press("Escape")
    player.load("QS KH QH | KC | KS")
    player.tap("QH")
    assert (player.page.locator("[data-to]").count(), player.ask("game.moves")) == (3, 0)
