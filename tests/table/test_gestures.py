import pytest

from support.known import FACE_UP_TRAP


def played(player):
    return player.ask("game.actions.map(({ f, to }) => `${f}>${to}`)")


def test_a_double_tap_is_one_move_and_a_tap_elsewhere_is_never_held_up(table):
    player = table(deal=10)
    x, y = player.point("AS")
    player.double_tap((x, y + 4))
    assert len(played(player)) == 1
    player.page.touchscreen.tap(*player.point("QS"))
    assert len(played(player)) == 2


def test_the_same_spot_plays_again_after_a_moment(table):
    player = table(deal=10)
    x, y = player.point("AS")
    player.page.touchscreen.tap(x, y + 4)
    player.pause()
    player.page.touchscreen.tap(x, y + 4)
    assert len(played(player)) == 2


def test_a_drag_after_a_long_press_makes_its_move(table):
    player = table(deal=1)
    pile = "game.cardPile.get('S6_0')"
    to = player.ask(f"game.autoTarget({pile}, {pile}.cards.findIndex((c) => c.id === 'S6_0')).id")
    end = player.point(player.ask(f"game.pile('{to}').top.id"))
    player.touch("touchStart", player.point("6S"))
    player.page.wait_for_selector(".column-view")
    player.touch("touchMove", end)
    player.touch("touchEnd")
    assert played(player)[0].endswith(to)
    assert player.page.locator(".column-view").count() == 0


def test_a_block_lands_anywhere_down_a_legal_column_and_on_any_foundation(table):
    player = table(position="-QS KH QH JC | -QC KC | KS")
    player.drag("QH", "t2", below=450)
    player.drag("JC", "f0")
    assert played(player) == ["t0>t2", "t2>f3"]


def test_a_block_put_back_near_its_own_column_stays(table):
    player = table(position="KH QH | KS")
    x, y = player.point("QH")
    player.touch("touchStart", (x, y))
    player.touch("touchMove", (x + 18, y + 100))
    player.touch("touchEnd")
    assert played(player) == []


@pytest.mark.parametrize(
    ("card", "pile", "reason"),
    [
        ("8H", "t0", "8♥ needs a black 9."),
        ("QS", "t4", "Only a King can enter an empty column. Q♠ needs a red King."),
        ("QS", "f0", "Q♠ needs J♠ on the foundation first."),
    ],
)
def test_a_refused_drop_names_what_is_needed(table, card, pile, reason):
    player = table(position=FACE_UP_TRAP)
    player.drag(card, pile)
    assert (player.message, played(player)) == (reason, [])


def test_collect_says_which_card_it_holds_back_and_why(table):
    player = table(position=FACE_UP_TRAP)
    player.page.click("#btn-collect")
    assert player.message == "Collect keeps 2♥, as A♠ may still need it."


def test_the_hint_the_last_move_and_a_pressed_cards_parents_are_marked(table):
    player = table(position="-KC QS KH QH JC | -QC -JH KD KS")
    player.touch("touchStart", player.point("QH"))
    assert player.marked("is-parent") == {"S13_0"}  # The other black King is face down.
    player.touch("touchEnd")
    assert player.marked("just-moved") == {"H12_0", "C11_0"}
    card, _ = player.hinted()
    player.until("!document.querySelector('.card.hint')")
    assert player.marked("is-hinted") == {card}
    player.page.click("#btn-undo")
    assert player.marked("is-hinted") == set()


def test_a_tap_that_slides_a_little_is_a_tap_and_a_triple_tap_is_one(table):
    player = table(deal=10)
    x, y = player.point("AS")
    player.page.evaluate(
        """async ([clientX, y]) => {
          const send = (type, clientY) => document.elementFromPoint(clientX, y)
            .dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
          for (const slide of [12, 0, 0, 0]) {
            send('pointerdown', y);
            for (const type of ['pointermove', 'pointerup']) send(type, y + slide);
            await new Promise((done) => setTimeout(done, 150));
          }
        }""",
        [x, y + 4],
    )
    assert len(played(player)) == 1
