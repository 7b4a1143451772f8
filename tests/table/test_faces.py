"""The art on the cards, and dragging from the column view."""

from support.playing import long_column

ART = '.card[data-id="S13_0"] .face .art'


def test_every_card_has_its_own_picture_and_a_small_one_stays_plain(table):
    player = table(position="KS | KH")
    player.page.wait_for_selector(ART)
    pictures = player.ask(
        """game.cards.map(({ id }) => {
          const name = document.querySelector(`[data-id="${id}"] .face use`).getAttribute('href');
          return document.querySelector(name).id + '_0' === `yk-${id}`;
        })"""
    )
    assert pictures == [True] * 52
    player.page.set_viewport_size({"width": 348, "height": 261})
    player.page.wait_for_selector(ART, state="hidden")
    assert player.page.is_visible('.card[data-id="S13_0"] .mid')


def test_a_setting_keeps_the_cards_plain(table):
    player = table(position="KS | KH")
    player.page.wait_for_selector(ART)
    is_page = player.page.locator("#home").count() == 0
    for opener in ["#btn-menu", '[data-opens="settings"]'] if is_page else [".more-choices"]:
        player.page.click(opener)
        player.page.keyboard.press("Shift")
    player.page.check('[name="plainFaces"]')
    assert not player.page.is_visible(ART)
    player.page.uncheck('[name="plainFaces"]')
    player.page.keyboard.press("Escape")
    assert player.page.is_visible(ART)


def test_a_card_is_dragged_out_of_the_column_view(table):
    player = table(position=long_column(46))
    player.long_press("KS")
    start, end = player.box('[data-card="S13_0"]'), player.box('.pile[data-pile="t4"]')
    x, y = start["x"] + 10, start["y"] + 8
    player.touch("touchStart", (x, y))
    for point in ((x, y + 20), (x, y + 40), (end["x"] + end["width"] / 2, end["y"] + 20)):
        player.touch("touchMove", point)
    player.touch("touchEnd")
    player.until("game.pile('t4').cards[0]?.id === 'S13_0'")
