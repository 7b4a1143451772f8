"""Messages, Pause, the browser's Back, the sizes of the bars, and what a win brings."""

import itertools
import re

import pytest

from support.known import ROOT
from support.playing import BLANK, DEAL, NEAR_WIN, long_column

COVERED = """[...document.querySelectorAll('.card')].filter((card) => {
  const [a, b] = [card, document.getElementById('notice')].map((it) => it.getBoundingClientRect());
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}).length"""


def test_a_message_takes_free_felt_and_never_covers_a_card(visit):
    player = visit(DEAL)
    for position, is_on_felt in ((None, True), (long_column(46), False)):
        if position:
            player.load(position)
        player.page.click("#btn-hint")
        top = player.box("#notice")["y"]
        assert (top > player.box("#masthead")["height"], player.ask(COVERED)) == (is_on_felt, 0)


def test_the_bars_grow_on_a_tablet(visit):
    size = "parseFloat(getComputedStyle(document.getElementById('btn-undo')).fontSize)"
    assert visit(DEAL, size=(820, 1180)).ask(size) >= 15


def test_pause_hides_the_cards_and_stops_the_clock(visit):
    player = visit(DEAL)
    player.follow_hint()
    player.page.keyboard.press("p")
    assert player.box("#pause") == {"x": 0, "y": 0, "width": 390, "height": 844}
    player.page.wait_for_timeout(300)
    time = player.text("#hud-time")
    player.page.wait_for_timeout(1300)
    assert player.text("#hud-time") == time
    player.page.click("#pause button")
    player.pause()
    player.follow_hint()


def test_back_closes_a_dialog_then_the_review_and_only_then_leaves(visit, url):
    player = visit(BLANK)
    player.page.goto(url + DEAL)
    player.page.click("#btn-menu")
    player.page.click("#btn-review")
    player.page.click("#review-share")
    for opened in ("#share", "#review-head"):
        assert player.page.is_visible(opened)
        player.page.evaluate("history.back()")
        player.page.wait_for_selector(opened, state="hidden")
    assert player.page.url == url + DEAL
    # One that was closed by its own button leaves no step behind.
    player.page.keyboard.press("m")
    player.page.keyboard.press("Escape")
    player.page.evaluate("history.back()")
    player.page.wait_for_url(url + BLANK)


def test_back_closes_the_column_view(visit, url):
    player = visit(DEAL)
    player.page.keyboard.type("3v")
    player.page.wait_for_selector(".column-view")
    player.page.evaluate("history.back()")
    player.page.wait_for_selector(".column-view", state="detached")
    assert player.page.url == url + DEAL


def test_a_double_tap_in_the_new_game_sheet_does_not_reach_the_new_deal(visit):
    player = visit(DEAL)
    player.play_hints(1)
    player.page.click("#btn-deals")
    player.pause()
    box = player.box("[data-kind=winnable]")
    player.double_tap((box["x"] + 20, box["y"] + box["height"] / 2))
    player.pause()
    assert player.page.is_visible("#btn-offer") and player.ask("game.moves") == 0


def test_moves_get_small_rewards_unless_motion_is_reduced(visit):
    script = """(game.tap(game.tableau[2], 0), game.tap(game.tableau[0], 1), [
      ...[...document.querySelectorAll('.reward')].map((it) => it.className),
      document.querySelector('[data-id="H12_0"] .face').getAnimations().length,
    ])"""
    for motion, seen in (
        ("no-preference", ["reward is-home", "reward is-cleared", "reward is-home", 1]),
        ("reduce", [0]),
    ):
        player = visit(DEAL, reduced_motion=motion)
        player.load("-QH KS | -TH JH KH | QS")
        assert player.ask(script) == seen


def test_the_cards_celebrate_until_a_tap_skips_it_and_a_second_tap_presses_nothing(visit):
    player = visit(DEAL, reduced_motion="no-preference")
    player.load(NEAR_WIN)
    player.tap("KH")
    player.until("game.won && document.getAnimations().length >= 52")
    # Held half-way, so that only the tap can end it.
    player.ask("document.getAnimations().forEach((it) => (it.pause(), it.currentTime = 500))")
    assert not player.page.is_visible("#win")
    player.double_tap((320, 570))
    player.page.wait_for_selector("#win[open]")
    player.pause()
    assert player.page.is_visible("#win") and player.ask("game.won")


def test_the_result_names_a_new_best_and_statistics_lead_with_the_whole(visit):
    player, feats = visit(DEAL), []
    for deal in (2, 4):
        player.open_deal(deal)
        player.play_hints(1)
        player.page.wait_for_timeout(0 if feats else 4000)
        player.play_hints()
        feats.append(player.page.locator("#win-feats li").all_inner_texts())
    assert feats[0] == ["First win of this kind", "Wins in a row: 1"]
    assert (feats[1][0], feats[1][-1]) == ("New best time", "Wins in a row: 2")
    player.ask("document.querySelector('[data-opens=statistics]').click()")
    assert player.page.locator("#statistics .result dd").all_inner_texts() == ["2", "100%", "2"]
    assert player.page.locator("[data-figures]:visible h3").all_inner_texts() == ["By number"]


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def lab_of(colour, vision):
    def times(matrix, vector):
        return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]

    linear = [((value / 255 + 0.055) / 1.055) ** 2.4 for value in bytes.fromhex(colour)]
    x, y, z = (max(it, 0.008856) ** (1 / 3) for it in times(TO_XYZ, times(VISIONS[vision], linear)))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("vision", VISIONS)
def test_the_four_colours_differ_for_the_colour_blind(vision):
    css = (ROOT / "site/css/page.css").read_text("utf-8")
    colours = ["1a1a1a", *re.findall(r"\.four-colours[^{]*\{\s*color: #(\w{6})", css)]
    labs = [lab_of(colour, vision) for colour in colours]
    gaps = [
        sum((a - b) ** 2 for a, b in zip(*pair, strict=True)) ** 0.5
        for pair in itertools.combinations(labs, 2)
    ]
    assert (len(gaps), min(gaps) >= 20) == (6, True), gaps
