"""The lesson, the help and the New game sheet."""

import pytest

from support.playing import DEAL
from support.sites import page_files
from yukon_module.generating.catalogue import load_catalogue
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.generating.text import Wording
from yukon_module.host.build import site_files
from yukon_module.host.site import Site


def lesson_text(player):
    return player.text("#review-text").replace("\ufe0e", "")


def test_a_newcomer_is_offered_the_lesson_once_and_it_is_not_counted(visit):
    player = visit()
    assert "Any face-up card can move" in player.message
    own = player.state
    player.page.click("#btn-offer")
    for step in range(1, 5):
        player.page.wait_for_selector(f"#review-text:has-text('{step}/4')")
        player.pause()
        player.tap(*player.marked("is-hinted"))
    player.page.click("#lesson-play")
    assert (player.state, player.figures("winnable", "played")) == (own, [0])
    player.page.reload()
    assert player.message == ""


def test_the_offer_blocks_nothing_and_stays_away_from_links_and_bare_tables(visit):
    assert not any("New here" in visit(query).message for query in (DEAL, "?bare", "?deal=daily"))
    player = visit()
    player.follow_hint()
    player.page.goto(player.page.url.partition("?")[0])
    assert "New here" not in player.message
    player = visit()
    player.page.click("#btn-dismiss")
    player.page.reload()
    assert player.message == ""


def test_every_preset_has_a_lesson_of_three_or_four_moves(visit, files, host, url):
    files.clear()
    files.update(
        site_files(Site(list(map(load_rules, preset_names())), [load_catalogue("en")]), host)
    )
    player, lessons = visit(DEAL), {}
    for preset in preset_names():
        player.page.goto(f"{url}?game={preset}&deal=1")
        player.ask("document.getElementById('btn-lesson').click()")
        player.page.wait_for_selector("#lesson-show")
        lessons[preset] = []
        while player.page.is_enabled("#lesson-show"):
            lessons[preset].append(lesson_text(player))
            player.ask("document.getElementById('lesson-show').click()")
    assert {len(steps) for steps in lessons.values()} <= {3, 4}
    assert all("takes along all that lies on it" in steps[1] for steps in lessons.values())
    for preset, point in {
        "alaska": "rank lower",
        "canberra": "stock",
        "yukon-cells": "cell",
    }.items():
        assert point in " ".join(lessons[preset])


@pytest.mark.parametrize(
    ("preset", "sentence"),
    [
        ("yukon", "A red 6 goes on a black 7."),
        ("alaska", "The 6 of hearts goes on the 7 of hearts. It also works the other way round."),
        ("scorpion", "reach only the first 3 of the columns from the left"),
    ],
)
def test_the_help_begins_with_three_pictures_and_names_real_cards(preset, sentence):
    text = Wording(load_rules(preset)).help_html
    assert (text.partition("<h3>")[0].count("<svg"), sentence in text) == (3, True)


def test_the_help_lists_no_key_that_does_nothing(visit, files, host):
    files.update(page_files(load_rules("scorpion"), host))
    player = visit(DEAL)
    player.page.keyboard.press("?")
    keys = player.page.locator(".keys kbd:visible").all_inner_texts()
    assert ("C" in keys, "1–7" in keys, "P" in keys) == (False, True, True)


def test_the_table_shows_that_todays_deal_is_waiting_until_it_is_won(visit):
    player = visit(DEAL)
    player.page.wait_for_selector("#today-sign:not(:empty)")
    player.page.click("#btn-deals")
    player.page.click("#btn-today")
    player.until("game.options.daily")
    player.play_hints(2)
    player.ask("document.getElementById('btn-daily').click()")
    player.page.wait_for_selector("#calendar .dayBegun:focus")
    player.page.keyboard.press("Escape")
    player.play_hints()
    player.page.wait_for_selector("#win-month .dayWon")
    player.page.click("#win-share")
    shared = player.page.input_value("#share-link")
    assert ("won in" in shared, "?deal=20" in shared, "moves=" in shared) == (True, True, False)
    player.page.click("#win-new")
    assert player.text("#today-sign") == ""
