"""Keys, speech, colours and the dead-end bar."""

import re

from support.known import CIRCLING, FACE_UP_TRAP


def focused(player):
    return player.ask(
        "document.activeElement.ariaLabel ?? document.activeElement.lastChild.textContent"
    )


def test_keys_work_at_once_and_on_other_layouts(table):
    player = table(position="KS | KH QH | KC")
    press = (
        "document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, %s }))"
    )
    player.ask(press % "key: 'é', code: 'Digit2'")
    assert focused(player).startswith("Column 2")
    player.ask(press % "key: 'м', code: 'KeyV'")
    assert focused(player).startswith("Queen of hearts. The top card. Can go to Foundation 2.")
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("Enter")
    assert focused(player) == "Foundation 2: Jack of hearts"


def test_speech_tells_a_deal_a_block_an_undo_and_a_refusal(table):
    player = table(deal=7)
    assert re.fullmatch(r"(New deal, number|Back in deal) 7\.", player.text(".table-voice"))
    player.load(FACE_UP_TRAP)
    player.tap("KH")
    assert player.text(".table-voice") == "King of hearts to Column 4, in a block of 5 cards."
    player.page.click("#btn-undo")
    assert player.text(".table-voice").startswith("Undo. King of hearts to Column 1")
    player.drag("8H", "t0")
    assert player.text(".table-voice") == "8 of hearts needs a black 9."


def test_red_and_black_differ_under_forced_colours(table):
    player = table()
    player.page.emulate_media(forced_colors="active")
    colours = player.ask(
        "['.red b', '.black b'].map((each) => getComputedStyle(document.querySelector(each)).color)"
    )
    player.page.emulate_media(forced_colors="none")
    assert colours[0] != colours[1]


def test_the_bar_tells_circling_from_having_no_move(table):
    player = table(position=CIRCLING)
    player.ask("game.piles.some((pile) => pile.cards.some((_, idx) => game.tap(pile, idx)))")
    assert "none can make progress" in player.page.inner_text("#deadend")


def test_the_first_hint_after_a_resume_says_how_far_to_undo(table):
    player = table(deal=33)
    advice = player.ask(
        """{
          const Cls = game.constructor;
          for (let turn = 0; ; turn++) {
            const places = game.piles.flatMap((pile) => pile.cards.map((_, idx) => [pile, idx]));
            const free = places.filter((place) => game.autoTarget(...place));
            game.tap(...free[(turn * 7) % free.length]);
            const { text, undo } = Cls.deserialize(Cls, game.serialize()).session.advise();
            if (text.includes('lost')) return undo;
          }
        }"""
    )
    assert advice > 0
