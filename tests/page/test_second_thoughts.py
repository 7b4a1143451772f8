"""No slip loses a game, and the figures stay true."""

import pytest

from support.playing import DEAL, NEAR_WIN
from support.sites import page_files
from yukon_module.game.rules import Rules

HOUR = 3_600_000
SKIP_AN_HOUR = f"(now => performance.now = () => now() + {HOUR})(performance.now.bind(performance))"


def figures(player, *names):
    return player.figures("numbered", *names)


def hours(player):
    player.page.wait_for_timeout(300)
    time = player.text("#hud-time").split(":")
    return int(time[0]) if len(time) == 3 else 0


def win(player):
    player.load(NEAR_WIN)
    player.page.keyboard.press("Shift")
    player.tap("KH")
    player.page.wait_for_selector("#win[open]")


def type_deal(player, deal):
    player.page.click("#btn-menu")
    player.page.fill("#number-input", str(deal))
    player.page.press("#number-input", "Enter")


@pytest.mark.parametrize("slips", [["new"], ["restart"], ["restart", "new", "new"]])
def test_one_undo_brings_back_the_game_with_its_time_and_history(visit, slips):
    player = visit(DEAL)
    player.play_hints(4)
    player.page.click("#btn-undo")
    player.ask(SKIP_AN_HOUR + " && 0")
    state = player.state
    for slip in slips:
        player.page.click(f"#btn-{slip}")
    assert "Undo brings" in player.message
    player.page.click("#btn-undo")
    assert (player.state, player.text("#hud-moves"), hours(player)) == (state, "3", 1)
    assert player.page.is_enabled("#btn-redo")
    player.page.reload()
    assert (player.state, player.ask("game.undoStack.length")) == (state, 3)


def test_a_restart_is_undone_after_a_reload_but_not_after_a_move(visit):
    player = visit(DEAL)
    player.play_hints(3)
    for after, moves in ((player.page.reload, "3"), (lambda: player.play_hints(1), "0")):
        player.page.click("#btn-restart")
        after()
        player.page.click("#btn-undo")
        assert player.text("#hud-moves") == moves


def test_the_menu_lists_the_games_to_resume(visit):
    player = visit(DEAL)
    player.play_hints(2)
    type_deal(player, 1)
    player.play_hints(1)
    player.page.click("#btn-new")
    assert player.saved_games() == ["Deal 1 · 1 move", "Deal 2 · 2 moves"]
    player.page.click('[data-deal="2"]')
    assert player.ask("[game.seed, game.moves]") == [2, 2]


def test_a_rule_change_that_stops_a_game_says_so_once(visit, files, host, url):
    player = visit(DEAL)
    player.play_hints(9)
    files.update(page_files(Rules(build="same-suit"), host))
    player.page.goto(url)
    assert "deal 2 is kept" in player.message
    player.page.click("#btn-dismiss")
    assert player.message == ""
    player.page.reload()
    assert player.message == ""


def test_wins_without_help_are_counted_apart_and_giving_up_ends_the_streak(visit):
    player = visit(DEAL)
    player.play_hints()
    player.page.wait_for_selector("#win[open]")
    assert figures(player, "wins", "unaidedWins", "streak") == [1, 1, 1]
    type_deal(player, 1)
    player.follow_hint()
    player.page.click("#btn-new")
    assert figures(player, "streak") == [1]
    player.play_hints(1)
    assert figures(player, "streak") == [0]
    type_deal(player, 1)
    win(player)
    assert figures(player, "wins", "unaidedWins", "streak") == [2, 1, 2]


def test_redo_after_a_restart_buys_no_time_and_no_second_win(visit):
    player = visit(DEAL)
    player.play_hints(2)
    player.ask(SKIP_AN_HOUR + " && 0")
    player.page.click("#btn-restart")
    assert hours(player) == 0
    player.page.click("#btn-redo")
    assert hours(player) == 1
    player.play_hints()
    player.page.click("#win-again")
    assert not player.page.is_enabled("#btn-redo")
    played, wins, best = figures(player, "played", "wins", "bestTime")
    assert (played, wins, best[:5]) == (1, 1, "1:00:")


def test_the_clock_and_the_moves_shown_are_true(visit):
    player = visit(DEAL)
    player.play_hints(2)
    for button in ("undo", "redo"):
        player.page.click(f"#btn-{button}")
    assert player.text("#hud-moves") == "2"
    player.page.reload()
    player.ask(SKIP_AN_HOUR + " && 0")
    type_deal(player, 2)
    player.page.reload()
    assert hours(player) == 1
    player.page.keyboard.press("?")
    player.ask(SKIP_AN_HOUR + " && 0")
    player.page.keyboard.press("Escape")
    assert hours(player) == 1


def test_a_shared_link_is_in_view_and_carries_only_the_deal(visit, url):
    player = visit(f"{DEAL}&token=secret#part", size=(348, 261))
    player.page.click("#btn-menu")
    player.page.click("#btn-share")
    assert player.page.input_value("#share-link") == url + DEAL
    link, menu = player.box("#share-link"), player.box("#menu .sheet-body")
    assert menu["y"] <= link["y"] <= menu["y"] + menu["height"] - link["height"]


def test_a_swipe_outside_a_dialog_spoils_no_tap_and_keys_work_after_it(visit):
    player = visit(DEAL)
    # Only a full Chromium swipes back through its history, and not as soon as a page has loaded.
    assert player.ask("getComputedStyle(document.documentElement).overscrollBehaviorX") == "none"
    player.page.tap("#btn-menu")
    player.pause()
    for kind, points in (("touchStart", [(50, 20)]), ("touchMove", [(200, 25)]), ("touchEnd", [])):
        player.touch(kind, *points)
    player.page.tap('[data-opens="settings"]')
    player.page.check('[name="asksWhere"]')
    player.page.select_option('[name="hand"]', "left")
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("1")
    assert player.ask("document.activeElement.ariaLabel").startswith("Column 1: 6 face down")


def test_ask_where_asks_between_two_columns(visit):
    player = visit("?deal=12345")
    player.ask("document.querySelector('[name=asksWhere]').click()")
    player.tap("JS")
    player.tap("4S")
    assert (player.page.locator("[data-to]").count(), player.ask("game.moves")) == (2, 1)


def test_shortcuts_follow_a_latin_layout_and_else_the_keys_place(visit):
    player = visit(DEAL)
    player.play_hints(2)
    press = "document.body.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, %s }))"
    for key, moves in (
        ("key: 'я', code: 'KeyZ', ctrlKey: true", "1"),
        ("key: 'w', code: 'KeyZ', ctrlKey: true", "1"),
        ("key: 'z', code: 'KeyW', ctrlKey: true", "0"),
    ):
        player.ask(press % key)
        assert player.text("#hud-moves") == moves


def test_a_dialog_that_opens_under_a_double_tap_does_not_take_it(visit):
    player = visit(DEAL)
    player.load("KS")
    point = player.point("KS")
    player.double_tap(point)
    assert player.page.is_visible("#win")


def test_after_moves_the_menu_still_has_the_game_before_a_restart(visit):
    player = visit(DEAL)
    player.play_hints(5)
    player.page.click("#btn-restart")
    player.play_hints(1)
    player.page.reload()
    for moves in ("5", "1"):
        player.page.click("#btn-menu")
        player.page.click("#saved-list button")
        assert player.text("#hud-moves") == moves


def test_a_double_tap_that_closes_the_menu_presses_nothing_beneath(visit):
    player = visit(DEAL, size=(348, 261))
    player.play_hints(2)
    player.page.click("#btn-menu")
    box = player.box("#menu [data-close]")
    for _ in range(2):
        player.page.touchscreen.tap(box["x"] + 22, box["y"] + 20)
    assert (player.page.is_visible("#menu"), player.text("#hud-moves")) == (False, "2")


def test_a_second_restart_loses_neither_game_and_a_reload_miscounts_neither(visit):
    player = visit("?deal=12345")
    for moves in (40, 1):
        player.play_hints(moves)
        player.page.click("#btn-restart")
    player.page.reload()
    assert player.saved_games() == ["Deal 12345 · 1 move", "Before the restart · 40 moves"]


def test_a_game_is_deleted_from_the_menu_and_brought_back(visit):
    player = visit(DEAL)
    player.play_hints(2)
    player.page.click("#btn-new")
    for clicks, left in (([".delete", ".undelete"], ["Deal 2 · 2 moves"]), ([".delete"], [])):
        player.page.click("#btn-menu")
        for button in clicks:
            player.page.click(f"#saved-list {button}")
        player.page.reload()
        assert player.saved_games() == left
        player.page.keyboard.press("Escape")
    assert figures(player, "played") == [1]


def test_a_reset_of_the_statistics_can_be_undone_after_a_reload(visit):
    player = visit(DEAL)
    player.play_hints()
    player.page.click("#win-new")
    for button, wins in (("#btn-reset", 0), ("#btn-undo-reset", 1)):
        player.page.click("#btn-menu")
        player.page.click('[data-opens="statistics"]')
        player.page.click(button)
        player.page.reload()
        assert figures(player, "played", "wins", "bestStreak") == [wins] * 3


def test_a_backup_carries_games_and_results_to_another_browser(visit, tmp_path):
    player = visit(DEAL)
    player.play_hints()
    player.page.click("#win-new")
    type_deal(player, 1)
    player.play_hints(3)
    player.page.click("#btn-menu")
    with player.page.expect_download() as download:
        player.page.click("#btn-save-backup")
    text = download.value.path().read_text("utf-8")

    other = visit()
    other.page.click("#btn-menu")
    for content, said in (
        (text[:-40], "damaged"),
        (text, "added"),
        ("a,b", "not a"),
        (text, "added"),
    ):
        (tmp_path / "backup.json").write_text(content, "utf-8")
        other.page.set_input_files("#backup-file", tmp_path / "backup.json")
        other.page.wait_for_selector(f"#backup-note:has-text('{said}')")
    other.page.reload()
    assert figures(other, "played", "wins") == [2, 1]
    assert other.saved_games() == ["Deal 1 · 3 moves"]
