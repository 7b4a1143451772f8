import json

import pytest

from support.known import DATA
from support.playing import DEAL, NEAR_WIN, WINNABLE_DEAL
from support.sites import page_files
from yukon_module.game.rules import Rules

RULES_NAME = "0,1,2,3,4,5,6/1,5,5,5,5,5,5/alternate-colour/down/king/false/10/5"
SAVE = f"yukon-module.yukon.{RULES_NAME}.game.{WINNABLE_DEAL}"
STATISTICS = f"yukon-module.yukon.{RULES_NAME}.statistics"
SETTINGS = "yukon-module.yukon.settings"


def stored(player):
    return player.ask("({ ...localStorage })")


def wins(player):
    return json.loads(stored(player)[STATISTICS])["data"]["kinds"]["numbered"]["wins"]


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
        times.append(json.loads(stored(player)[SAVE])["data"]["elapsed"])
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
    assert wins(player) == 1
    player.page.click("#win-again")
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
        lambda text: text.replace('"version":1', '"version":2'),
        lambda text: (
            text.replace("S1_0", "S2_0")
            .replace('"wins":0', '"wins":-1')
            .replace('"sound":false', '"sound":7')
        ),
    ],
    ids=["cut short", "later version", "wrong content"],
)
def test_unreadable_records_are_set_aside_whole(visit, url, spoil):
    player = visit(DEAL)
    player.follow_hint()
    player.page.click("#btn-sound")
    spoilt = {key: spoil(stored(player)[key]) for key in (SAVE, STATISTICS, SETTINGS)}
    player.page.goto(f"{url}icon.svg")
    player.page.evaluate("records => Object.assign(localStorage, records)", spoilt)
    player.page.goto(url + DEAL)
    assert ("set aside" in player.text("#message"), player.ask("game.moves")) == (True, 0)
    player.follow_hint()
    assert {key: stored(player)[f"{key}.aside.1"] for key in spoilt} == spoilt


def test_a_game_saved_under_other_rules_waits_for_them(visit, files, host):
    player = visit(DEAL)
    player.follow_hint()
    state = player.state
    files.update(page_files(Rules(build="any-suit"), host))
    player.page.reload()
    assert player.ask("game.moves") == 0
    player.follow_hint()
    player.follow_hint()
    files.update(page_files(Rules(), host))
    player.page.reload()
    assert player.state == state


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
