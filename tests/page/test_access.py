import re

import pytest

from support.known import NO_MOVE_DEAL, ROOT
from support.playing import DEAL, NEAR_WIN, long_column
from support.sites import page_files
from yukon_module.game.rules import Rules
from yukon_module.host.checkout import Host

RANKS = ("Ace", *map(str, range(2, 11)), "Jack", "Queen", "King")
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def spoken(card_id):
    return f"{RANKS[int(card_id[1:-2]) - 1]} of {SUITS[card_id[0]]}"


def violations(player):
    player.settle()
    player.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    found = player.page.evaluate(
        "axe.run({ preload: false, rules: { 'target-size': { enabled: true } } })"
    )
    return [
        (each["nodes"][0]["html"], each["nodes"][0]["failureSummary"])
        for each in found["violations"]
    ]


@pytest.mark.parametrize("by_keys", [35, 999])
def test_a_game_is_won_by_keyboard_alone(visit, by_keys):
    player = visit(DEAL, has_touch=False)
    player.play_hints(leave=by_keys)
    keys = player.page.keyboard
    while not player.can_finish():
        keys.press("h")
        column, above = player.ask(
            "(m => [game.tableau.indexOf(m.from), m.from.size - 1 - m.idx])(game.session.hint.move)"
        )
        for key in (str(column + 1), "ArrowRight", "ArrowLeft", *["ArrowUp"] * above, "Enter"):
            keys.press(key)
    player.page.wait_for_selector("#win[open]", timeout=20000)
    keys.press("Enter")  # A stray one does nothing.
    assert player.page.is_visible("#win")
    for key in (*["Tab"] * 4, "Enter"):
        keys.press(key)
    assert player.ask("game.moves") == 0


def test_the_keyboard_shows_its_focus_and_reads_a_squeezed_column(visit):
    player = visit(DEAL, size=(348, 261), has_touch=False)
    player.load(long_column(46))
    for key in ("ArrowRight", "3", "ArrowUp"):
        player.page.keyboard.press(key)
    assert player.ask("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    assert player.ask("getComputedStyle(document.activeElement, '::before').content") != "none"
    for key in ("v", "ArrowUp"):
        player.page.keyboard.press(key)
    assert player.ask("document.activeElement.dataset.card === game.tableau[2].cards[43].id")
    player.page.keyboard.press("Escape")
    assert player.ask("document.activeElement.ariaLabel").startswith("Column 3")
    player.page.keyboard.press("?")
    assert "Enlarge the column" in player.page.inner_text("#help")


def test_a_screen_reader_hears_the_game_and_no_hidden_card(visit):
    player = visit(DEAL)
    while not (
        turned := [
            card
            for card in player.ask("game.cards.filter((c) => c.faceUp).map((c) => c.id)")
            if f"-{card}" in str(player.ask("game.initialSnap.p"))
        ]
    ):
        card, _ = player.hinted()
        assert player.text(".table-voice").startswith(f"Hint: {spoken(card)}, from Column")
        player.tap(card)
        assert player.text(".table-voice").startswith(f"{spoken(card)} to ")
    assert f"Turned up {spoken(turned[0])}" in player.text(".table-voice")
    heard = player.page.locator("#table").aria_snapshot()
    in_columns = player.ask("game.tableau.flatMap((pile) => pile.cards)")
    assert [spoken(card["id"]) in heard for card in in_columns] == [
        card["faceUp"] for card in in_columns
    ]
    assert not re.search("[♠♥♦♣]", heard)
    player.page.locator(".pile-key").nth(6).dispatch_event("click")
    assert player.page.locator(".column-view").get_attribute("aria-label").startswith("Column 7")


@pytest.mark.parametrize("size", [(390, 844), (348, 261)])
def test_axe_finds_nothing_in_any_view(visit, files, host, size):
    files.update(page_files(Rules(), Host(host.root, is_stand_in=False)))  # It has more links.
    player = visit(f"?deal={NO_MOVE_DEAL}", size=size)
    player.page.click("#btn-hint")
    assert violations(player) == []
    player.long_press(
        player.ask("' A23456789TJQK'[game.tableau[6].top.rank] + game.tableau[6].top.suit")
    )
    assert violations(player) == []
    for dialog in ("help", "settings", "statistics", "new-game"):
        player.page.click("#btn-menu")
        assert violations(player) == []
        player.page.click(f'#menu [data-opens="{dialog}"]')
        assert violations(player) == []
        player.page.keyboard.press("Escape")
    player.load(NEAR_WIN)
    player.tap("KH")
    player.page.wait_for_selector("#win[open]")
    assert violations(player) == []


def test_reduced_motion_moves_nothing(visit):
    for motion, moves in (("reduce", False), ("no-preference", True)):
        player = visit(DEAL, reduced_motion=motion)
        step = "(m => game.drop(m.from, m.idx, m.to))(game.hint())"
        assert player.ask(f"({step}, document.getAnimations().length > 0)") == moves


def test_every_setting_acts_and_is_remembered(visit):
    player = visit(DEAL)
    look = """{
      const style = (selector) => getComputedStyle(document.querySelector(selector));
      return {
        hand: document.querySelector('[data-pile=t0]').style.transform,
        bigFont: style('.card .corner').fontSize,
        fourColours: ['S', 'H', 'D', 'C'].map((suit) => style(`[data-id=${suit}1_0]`).color),
        table: style('#board').backgroundColor,
        back: style('html').getPropertyValue('--back'),
        timer: style('#timing').display,
        sound: document.getElementById('btn-sound').ariaPressed,
      };
    }"""
    before = player.ask(look)
    player.page.click("#btn-menu")
    player.page.click('[data-opens="settings"]')
    for name, value in {"hand": "left", "table": "purple", "back": "red"}.items():
        player.page.select_option(f'[name="{name}"]', value)
    for name in ("bigFont", "fourColours", "timer", "sound"):
        player.page.click(f'[name="{name}"]')
    after = player.ask(look)
    assert [name for name in before if before[name] == after[name]] == []
    colours = [[int(part) for part in re.findall(r"\d+", rgb)] for rgb in after["fourColours"]]
    assert len(set(after["fourColours"])) == 4
    assert [red > blue for red, _, blue in colours] == [False, True, True, False]
    player.page.reload()
    assert player.ask(look) == after
