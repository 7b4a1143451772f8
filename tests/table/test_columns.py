"""Spread columns and the column view. `yukon fit` measures the view's targets."""

from itertools import pairwise

import pytest

from support.playing import long_column

STEPS = """game.tableau.map(({ cards }) => cards.slice(1).flatMap((card, i) => {
  const [under, over] = [cards[i], card].map(({ id }) => document.querySelector(`[data-id=${id}]`));
  const gap = (measure) => measure(over) - measure(under);
  const drawn = gap((each) => new DOMMatrix(each.style.transform).f);
  return cards[i].faceUp ? [[gap((each) => each.getBoundingClientRect().y), drawn]] : [];
}))"""
CHOICE = "QS KH QH | KC | KS"


def offered(player):
    return player.ask("[...document.querySelectorAll('[data-to]')].map((b) => b.dataset.to)")


def overlap(a, b):
    return all(
        a[at] < b[at] + b[side] and b[at] < a[at] + a[side]
        for at, side in (("x", "width"), ("y", "height"))
    )


def test_columns_spread_into_the_room_and_shrink_smoothly(table):
    player = table()
    player.settle()
    assert min(shown for column in player.ask(STEPS) for shown, _ in column) >= 32
    means = []
    for length in range(12, 47, 4):
        player.load(long_column(length))
        player.settle()
        steps = player.ask(STEPS)[2]
        assert all(shown >= drawn - 1 for shown, drawn in steps)
        means.append(sum(shown for shown, _ in steps) / len(steps))
    assert all(0 <= wider - thinner < 9 for wider, thinner in pairwise(means)), means


def test_large_corners_grow_on_narrow_cards_and_need_more_room(table):
    player = table(size=(320, 568), position=long_column(18))
    sizes = []
    for is_large in ("false", "true"):
        player.ask(f"document.body.classList.toggle('big-font', {is_large})")
        corner = player.box('[data-id="H10_0"] .corner.tl')
        assert corner["width"] <= player.box('[data-id="H10_0"]')["width"]
        player.tap("6H")
        sizes.append((corner["height"], player.page.locator(".column-view").count()))
    player.ask("document.body.classList.remove('big-font')")
    assert sizes[1][0] > 1.15 * sizes[0][0]
    assert [views for _, views in sizes] == [0, 1]


def test_a_double_tap_on_a_squeezed_card_only_opens_its_column(table):
    player = table(size=(348, 261), position=long_column(46))
    point = player.point("KS")
    for _ in range(2):
        player.page.touchscreen.tap(*point)
    assert (player.page.locator("[data-card]").count(), player.ask("game.actions")) == (46, [])
    player.pause()
    player.page.tap('[data-card="H13_0"]')
    assert player.ask("game.tableau[3].cards[0].id") == "H13_0"


def test_a_drag_from_a_squeezed_card_stays_direct(table):
    player = table(size=(348, 261), position=long_column(32))
    player.drag("KH", "t5")
    assert player.ask("game.tableau[5].cards[0].id") == "H13_0"


@pytest.mark.parametrize("size", [(348, 261), (1280, 720)])
def test_the_view_is_a_column_that_shows_where_its_cards_go(table, size):
    player = table(size=size, position="KC | -KD QS QH JS | KS KH")
    player.long_press("QS")
    buttons = player.page.locator("[data-card]").all()
    boxes = [button.bounding_box() for button in buttons]
    assert all(a["x"] == b["x"] and a["y"] < b["y"] for a, b in pairwise(boxes))
    texts = [
        "".join(button.locator("b, span").all_text_contents()).replace("\ufe0e", "")
        for button in buttons
    ]
    assert texts == ["Q♠→K♥", "Q♥→K♣", "J♠→hometop"]
    places = player.marked("is-destination")
    assert places == {"H13_0", "C13_0", "S10_0"}
    view = player.box(".column-view-box")
    assert not any(overlap(view, player.box(f'[data-id="{card}"]')) for card in places)


def test_the_view_and_a_screen_reader_ask_whenever_there_is_a_choice(table):
    player = table(position="JH QS KH QH | KC | KS")
    player.page.locator(".pile-key").first.dispatch_event("click")
    player.page.locator('[data-card="H12_0"]').dispatch_event("click")
    assert (offered(player), player.ask("game.actions")) == (["t1", "t2"], [])
    player.page.touchscreen.tap(player.point("KS")[0], 600)
    assert player.ask("game.actions[0].to") == "t2"


def test_the_view_closes_by_its_button_or_a_tap_beside_it(table):
    player = table(position=CHOICE)
    for close in (
        lambda: player.page.tap(".column-view-close"),
        lambda: player.page.touchscreen.tap(370, 700),
    ):
        player.long_press("KH")
        close()
        assert player.page.locator(".column-view").count() == 0
    assert player.ask("game.actions") == []


@pytest.mark.parametrize("size", [(348, 261), (844, 390), (390, 844)])
def test_no_message_lies_on_the_table(table, size):
    player = table(deal=103, size=size)
    player.ask(
        """['C2', 'H10', 'C3', 'H11', 'H1', 'S10'].map((id) => game.cardById.get(`${id}_0`))
          .map((card) => game.tap(game.pileOf(card), game.pileOf(card).cards.indexOf(card)))"""
    )
    player.hinted()
    assert "Undo" in player.message
    note = player.box("#notice, #toast")
    assert note["y"] + note["height"] <= min(
        player.box("#table")["y"] + 4, player.box(".pile")["y"]
    )


def test_a_tap_on_a_marked_destination_makes_that_move(table):
    player = table(position="KC | -KD QS QH JS | | | | KS KH")
    player.long_press("JS")
    player.tap("KH")
    assert player.ask("game.actions.map(({ i, to }) => [i, to])") == [[1, "t5"]]
