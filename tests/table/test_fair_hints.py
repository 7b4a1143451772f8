import pytest


@pytest.fixture
def player(table):
    player = table(size=(348, 261), position="-QH KS | JH KH")
    is_page = player.page.locator("#home").count() == 0
    openers = ["#btn-menu", '[data-opens="settings"]'] if is_page else [".more-choices"]
    for opener in openers:
        player.page.click(opener)
        player.page.keyboard.press("Shift")
    player.page.check('[name="fairHints"]')
    player.page.keyboard.press("Escape")
    return player


def test_a_fair_hint_is_marked_with_its_reason_and_a_tap_plays_it(player):
    player.page.click("#btn-hint")
    player.until("game.session.hint?.move")
    assert player.message == "Move K♠ to an empty column. That turns a card in column 1."
    assert player.marked("is-hinted") == {"S13_0"}
    player.tap("KS")
    assert player.ask("game.cards.every((card) => card.faceUp)")
