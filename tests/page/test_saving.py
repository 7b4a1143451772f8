import json

import pytest

from support.known import DATA
from support.playing import BLANK, DEAL, NEAR_WIN, WINNABLE_DEAL
from support.sites import page_files
from yukon_module.game.rules import Rules
from yukon_module.host.build import site_files
from yukon_module.host.site import chosen_site

SAVE = f"yukon-module.yukon.record.{WINNABLE_DEAL}"
GENERAL = "yukon-module.yukon.record.general"
SETTINGS = "yukon-module.yukon.settings"


def stored(player):
    return player.ask("({ ...localStorage })")


def wins(player):
    return player.figures("numbered", "wins")[0]


def test_the_first_move_writes_the_deal_into_the_url(visit, url):
    player = visit()
    assert player.page.url == url
    player.follow_hint()
    assert player.page.url == f"{url}?deal={player.text('#deal-number')}"
    state = player.state
    player.page.reload()
    assert (player.state, player.text("#deal-kind")) == (state, "Winnable deal")
    assert player.page.is_enabled("#btn-undo")


def test_a_bare_url_offers_the_unfinished_game_until_a_move(visit, url):
    player = visit(DEAL)
    player.follow_hint()
    state = player.state
    for _ in range(2):
        player.page.goto(url)
        assert player.ask("game.moves") == 0
    player.page.click("#btn-offer")
    assert player.state == state
    player.page.goto(url)
    player.follow_hint()
    assert not player.page.is_visible("#btn-offer")


@pytest.mark.parametrize("text", ["0", "2147483648", "1e3", "", "<img src=x>"])
def test_a_bad_deal_says_so_and_deals_afresh(visit, text):
    player = visit(f"?deal={text}")
    assert f"“{text}” is not a valid deal" in player.text("#message")
    assert player.text("#deal-kind") == "Winnable deal"


def test_a_reload_or_a_turn_in_mid_drag_keeps_the_game(visit):
    player = visit(DEAL)
    player.follow_hint()
    state = player.state
    player.drag(*player.hinted(), release=False)
    player.page.set_viewport_size({"width": 844, "height": 390})
    player.until("!document.querySelector('.dragging')")
    player.touch("touchEnd")
    assert (player.state, player.screen_matches_state()) == (state, True)
    player.drag(*player.hinted(), release=False)
    player.page.reload()
    assert player.state == state


def test_a_hidden_tab_drops_the_drag_and_stops_the_clock(visit):
    player = visit(DEAL)
    player.follow_hint()
    player.drag(*player.hinted(), release=False)
    hide = "Object.defineProperty(document, 'hidden', { value: true })"
    times = []
    for step in (hide, "0"):
        player.page.evaluate(f"{step}; document.dispatchEvent(new Event('visibilitychange'))")
        times.append(json.loads(stored(player)[SAVE])["data"]["attempts"][0][6])
    assert times[0] == times[1] > 0
    assert player.screen_matches_state()


def test_a_reload_in_mid_finish_goes_on_and_counts_one_win(visit):
    player = visit(DEAL)
    player.load("-QH KS QS JS TS 9S 8S 7S 6S 5S 4S 3S | JH KH")
    player.tap("KH")
    player.until("game.moves >= 3")
    for _ in range(2):
        player.page.reload()
        player.page.wait_for_selector("#win[open]")
    player.page.click("#win-again")
    assert wins(player) == 1
    assert player.ask("[game.moves, game.won]") == [0, False]


def test_a_second_tab_follows_the_same_deal_and_leaves_others_alone(visit):
    first = visit(DEAL)
    second, other = visit(DEAL, beside=first), visit("?deal=1", beside=first)
    other.follow_hint()
    first.follow_hint()
    second.until("game.moves === 1")
    assert second.state == first.state
    second.load(NEAR_WIN)
    second.tap("KH")
    for player in (first, second):
        player.page.wait_for_selector("#win[open]")
    assert wins(first) == 1
    other.page.reload()
    assert other.ask("game.moves") == 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-9],
        lambda text: text.replace('"version":', '"version":9', 1),
        lambda text: (
            text.replace('"made":1', '"made":-1')
            .replace('"recent ",', '"recent ",-')
            .replace('"sound":false', '"sound":7')
        ),
    ],
    ids=["cut short", "later version", "wrong content"],
)
def test_unreadable_records_are_set_aside_whole(visit, url, spoil):
    player = visit(DEAL)
    player.follow_hint()
    player.page.click("#btn-sound")
    spoilt = {key: spoil(stored(player)[key]) for key in (SAVE, GENERAL, SETTINGS)}
    player.page.goto(f"{url}{BLANK}")
    player.page.evaluate("records => Object.assign(localStorage, records)", spoilt)
    player.page.goto(url + DEAL)
    assert ("set aside" in player.text("#message"), player.ask("game.moves")) == (True, 0)
    player.follow_hint()
    assert {key: stored(player)[f"{key}.aside.1"] for key in spoilt} == spoilt


def test_a_game_goes_on_under_other_rules_if_its_moves_do_and_else_waits(visit, files, host, url):
    player = visit("?deal=1")
    player.play_hints()
    player.page.goto(url + DEAL)
    player.play_hints(9)
    state = player.state
    files.update(page_files(Rules(reveal_points=6), host))
    player.page.reload()
    assert (player.state[0], player.ask("game.undoStack.length")) == (state[0], 9)
    assert player.state[1] > state[1]
    files.update(page_files(Rules(build="same-suit"), host))
    player.page.reload()
    assert "is kept, but these rules do not allow its move" in player.message
    assert player.figures("numbered", "played", "wins", "streak") == [2, 1, 1]
    files.update(page_files(Rules(), host))
    player.page.reload()
    assert player.state == state


def test_a_reload_keeps_a_deal_that_has_no_move_yet(visit):
    player = visit()
    state = player.state
    player.page.reload()
    assert (player.state, player.text("#deal-kind")) == (state, "Winnable deal")


def test_new_during_the_finish_keeps_the_win_and_the_streak(visit):
    player = visit(DEAL)
    player.play_hints(leave=4)
    player.ask("document.getElementById('btn-new').click()")
    player.play_hints(1)
    assert player.figures("numbered", "wins", "streak") == [1, 1]


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })",
        "Storage.prototype.setItem = () => { throw new Error('Full'); }",
    ],
)
def test_the_game_works_without_storage_and_says_so(visit, script):
    player = visit(DEAL, script=script)
    for _ in range(3):
        player.follow_hint()
        assert "not saving" in player.page.inner_text("#message")
    player.load(NEAR_WIN)
    player.tap("KH")
    player.page.wait_for_selector("#win[open]")


def test_version_1_of_the_stored_data_opens_whole(visit):
    records = (DATA / "storage-v1.json").read_text("utf-8")
    player = visit("?deal=2", script=f"Object.assign(localStorage, {records})")
    assert player.ask("[game.moves, game.actions.length]") == [3, 2]
    assert (player.text("#deal-kind"), player.text("#message")) == ("Winnable deal", "")
    assert player.page.is_enabled("#btn-redo")
    assert player.ask("document.body.classList.contains('hand-left')")
    player.page.click("#btn-menu")
    assert player.text('[data-figure="winnable played"]') == "1"


def test_a_game_that_another_module_with_the_same_id_set_aside_is_back(visit, files, host, url):
    records = (DATA / "storage-v2.json").read_text("utf-8")
    files.clear()
    files.update(site_files(chosen_site(host, module=host.root / "js/games/klondike.js"), host))
    player = visit(BLANK)
    player.page.evaluate(f"Object.assign(localStorage, {records}) && 0")
    player.page.goto(url)
    assert player.saved_games() == ["Deal 617 · 2 moves"]


def test_two_modules_with_one_id_leave_each_others_games_alone(visit, files, host, url, tmp_path):
    def publish(game):
        source = (host.root / f"js/games/{game}.js").read_text("utf-8")
        (tmp_path / "mine.js").write_text(source.replace(f"'{game}'", "'mine'"), "utf-8")
        files.clear()
        files.update(site_files(chosen_site(host, module=tmp_path / "mine.js"), host))

    publish("klondike")
    player = visit("?deal=617")
    player.ask("game.dealAction()")
    state = player.state
    for game in ("tripeaks", "klondike"):
        publish(game)
        player.page.goto(f"{url}{BLANK}")
        player.page.goto(f"{url}?deal=617")
        player.page.wait_for_function("window.__sol")
        assert ("is kept" in player.message) == (game == "tripeaks")
    assert player.state == state
