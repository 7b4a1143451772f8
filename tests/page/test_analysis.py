"""The review as an analysis board, and speech for a stock."""

import pytest
from playwright.sync_api import expect

from support.playing import DEAL, MISTAKE
from support.sites import page_files
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import parse_rules

LINK = f"?deal=7&moves={MISTAKE}"


def said(player):
    player.page.wait_for_selector("#review-show:enabled")
    return player.text("#review-text").replace("\ufe0e", "")


def test_the_list_reaches_any_move_and_the_chart_ends_where_the_game_was_lost(visit):
    player = visit(LINK)
    said(player)
    assert player.ask("document.querySelector('#review-chart polyline').points.length") == 10
    places = []
    for button in ("#review-start", "#review-end", "#review-key", '#review-moves [data-at="8"]'):
        player.page.click(button)
        places.append(player.text("#review-count"))
    assert places == ["0/12", "12/12", "9/12", "8/12"]


def test_the_list_keeps_its_place_when_the_phone_is_turned(visit):
    player = visit(LINK)
    said(player)
    player.page.set_viewport_size({"width": 348, "height": 261})
    expect(player.page.locator('#review-moves [data-at="9"]')).to_be_in_viewport(ratio=0.9)


def test_a_move_is_tried_on_the_spot_and_left_again(visit):
    player = visit(LINK)
    before = said(player)
    player.tap("2H")
    player.page.wait_for_selector("#review-text:has-text('other moves. A win is still possible')")
    assert player.page.locator("#review-moves .is-other").count() == 1
    player.page.click("#review-key")
    assert (said(player), player.text("#review-count")) == (before, "9/12")


def test_ones_own_game_goes_on_from_a_move_that_was_tried(visit):
    player = visit(LINK)
    said(player)
    player.page.click("#review-end")
    player.page.click("#review-play")
    actions = player.ask("game.actions")
    player.open_deal(7)
    player.ask(f"{actions}.forEach((action) => game.applyAction(action))")
    player.ask("document.getElementById('btn-review').click()")
    said(player)
    player.tap("2H")
    player.page.click("#review-play")
    state = player.state
    player.page.reload()
    assert (player.state, player.text("#hud-moves")) == (state, "10")
    assert "Practice" not in player.text("#deal-kind")


def test_bad_luck_shows_the_winning_move_in_gold_and_the_losing_one_in_red(visit):
    player = visit("?deal=5&moves=3S6-9S1-5C5")
    assert "nothing in sight favoured the winning move. This would have won: Move" in said(player)
    [winning], [losing] = player.marked("is-hinted"), player.marked("is-losing")
    assert winning != losing
    player.tap(winning)
    player.page.wait_for_selector("#review-text:has-text('still possible')")


def test_a_won_game_has_its_guesses_and_a_shorter_way(visit):
    player = visit(DEAL)
    player.play_hints(20)
    # A detour: a card that lies on a parent goes to the other one, and back.
    player.ask("""{
      const shift = () => game.tableau.flatMap((from) => from.cards.flatMap((card, idx) =>
        from.cards[idx - 1]?.faceUp && game.session.fits(card, from.cards[idx - 1])
          ? game.tableau.filter((to) => game.canDrop(from, idx, to)).map((to) => [from, idx, to])
          : []))[0];
      while (!shift()) (m => game.drop(m.from, m.idx, m.to))(game.hint());
      const [from, idx, to] = shift(), size = to.size;
      game.drop(from, idx, to);
      game.drop(to, size, from);
    }""")
    player.play_hints()
    player.page.click("#win-review")
    assert "lucky guesses" in said(player) and "A shorter way" in said(player)
    length = int(player.text("#review-count").partition("/")[2])
    player.page.click("#review-key")
    assert "a guess that came off" in said(player)
    for button in ("#review-start", "#review-show", "#review-speed"):
        player.page.click(button)
    assert player.text("#review-speed") == "2×"
    assert int(player.text("#review-count").partition("/")[2]) <= length - 2


@pytest.mark.parametrize("lang", ["en", "ru", "de"])
def test_no_button_of_the_review_is_cut_in_the_smallest_frame(visit, files, host, lang):
    files.clear()
    files.update(page_files(Rules(), host, lang))
    player = visit(LINK, size=(348, 261))
    said(player)
    cut = """[...document.querySelectorAll('#review-controls *, #review-steps > button')]
      .filter((it) => it.getBoundingClientRect().right > 348 || it.scrollWidth > it.clientWidth + 1)
      .map((it) => it.textContent)"""
    assert player.ask(cut) == []


def test_speech_follows_the_stock_the_cells_and_runs(visit, files, host):
    def open_game(text):
        files.clear()
        files.update(page_files(parse_rules(text, ""), host))
        player = visit(DEAL)
        player.page.wait_for_selector("#table.has-aids")
        return lambda script: player.ask(
            f"{{ {script}; return document.querySelector('.table-voice').textContent; }}"
        )

    after = open_game('base = "canberra"\ncells.count = 1\nstock.draw = 3')
    assert "block" not in after("game.tapEmpty(game.stock)")
    turned = after("while (game.pass === 1) game.tapEmpty(game.stock)")
    assert turned.startswith("The waste is turned over. This is the last pass")
    assert after("game.undo()").startswith("Undo. Stock: empty Waste: ")
    key = "document.querySelector('.pile-key[aria-label^=Cell]').click()"
    assert after(key) == "Cell 1: empty"

    after = open_game('base = "scorpion"')
    spoken = after(
        "document.getElementById('btn-new').click(); game = __sol.game;"
        "while (game.foundations[0].empty)"
        " game.session.piles.perform(game, game.session.advise().move)"
    )
    assert " to Column " in spoken and "A finished run goes to Foundation" in spoken
