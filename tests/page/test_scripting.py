"""An owner's scripts, on the page itself and around the element."""

import pytest

from support.articles import LISTEN, heard, play
from support.playing import DEAL, NEAR_WIN
from yukon_module.files import write_files
from yukon_module.host.build import site_files
from yukon_module.host.site import chosen_site

COUNT_SOUNDS = """window.sounds = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (...given) { sounds++; start.apply(this, given); };"""


def test_a_script_in_the_head_has_the_elements_methods_and_events(visit, files, host, tmp_path):
    own = {
        "site.toml": b'head = "head.html"',
        "head.html": b'<script src="_sdk.js?v=2"></script>',
        "_sdk.js": f"{LISTEN} yukon.newDeal(7); yukon.mute(true);".encode(),
    }
    write_files(tmp_path, own)
    files.update(site_files(chosen_site(host, tmp_path / "site.toml"), host))
    player = visit(DEAL)
    player.until("heard.length === 2")
    player.play_hints(1)
    player.ask("yukon.undo()")
    player.until("heard.length === 4")
    events = player.ask("heard.map((it) => [it.type, it.game, it.deal, it.moves].join())")
    assert events == ["deal,yukon,2,0", "deal,yukon,7,0", "move,yukon,7,1", "move,yukon,7,0"]
    assert player.page.get_attribute("#btn-sound", "aria-pressed") == "false"


def test_the_page_and_the_element_have_the_same_methods(article):
    player, frame = article("<yukon-game></yukon-game>")
    names = "Object.getOwnPropertyNames(customElements.get('yukon-game').prototype)"
    own = {it for it in player.page.evaluate(names) if not it.endswith(("Callback", "constructor"))}
    assert own == set(frame.evaluate("Object.keys(yukon)"))


def test_a_pause_stops_the_clock_the_player_and_the_finish(visit):
    player = visit(DEAL)
    player.follow_hint()
    card, _ = player.hinted()
    player.ask("yukon.pause()")
    time, state = player.text("#hud-time"), player.state
    player.tap(card)
    for key in ("u", "n", "Enter"):
        player.page.keyboard.press(key)
    player.page.wait_for_timeout(1300)
    assert (player.text("#hud-time"), player.state) == (time, state)
    assert player.page.inner_text("#paused") == "Paused"
    player.ask("yukon.resume()")
    player.until(f"document.getElementById('hud-time').textContent !== '{time}'")

    player.load(NEAR_WIN)
    player.ask("(game.tap(game.tableau[1], 1), yukon.pause())")
    player.page.wait_for_timeout(900)
    assert not player.ask("game.won")
    player.ask("yukon.resume()")
    player.page.wait_for_selector("#win[open]")


def test_a_pause_ends_a_drag_and_holds_dialogs_back(visit):
    player = visit(DEAL)
    player.drag(*player.hinted(), release=False)
    player.ask("yukon.pause()")
    player.touch("touchEnd")
    assert player.ask("game.moves") == 0
    player.ask("(yukon.resume(), addEventListener('yukon:win', () => yukon.pause()))")
    player.pause()
    player.page.click("#btn-menu")
    player.ask("yukon.pause()")
    player.pause()
    assert not player.page.is_visible("#menu")
    player.ask("yukon.resume()")
    player.page.wait_for_selector("#menu[open]")
    player.page.keyboard.press("Escape")
    player.load(NEAR_WIN)
    player.ask("game.tap(game.tableau[1], 1)")
    player.page.wait_for_selector("#paused")
    assert player.ask("[game.won, win.open]") == [True, False]
    player.ask("yukon.resume()")
    player.page.wait_for_selector("#win[open]")


def test_mute_silences_the_game_and_leaves_the_players_setting(visit):
    player = visit(DEAL, script=COUNT_SOUNDS)
    counts = []
    for is_on in ("true", "false"):
        player.ask(f"yukon.mute({is_on})")
        player.follow_hint()
        player.pause()
        counts.append(player.ask("sounds"))
    assert counts[0] == 0 < counts[1]
    player.ask("yukon.mute()")
    player.page.reload()
    assert player.page.get_attribute("#btn-sound", "aria-pressed") == "true"


@pytest.mark.parametrize("is_early", [True, False])
def test_the_elements_pause_and_mute_outlast_its_frame(article, is_early):
    calls = "mine.pause(), mine.mute(true)"
    early = (
        f"addEventListener('DOMContentLoaded', () => setTimeout(() => window.mine && ({calls})));"
    )
    player, frame = article('<yukon-game id="mine" deal="2"></yukon-game>', script=early * is_early)
    if not is_early:
        player.page.evaluate(calls)
    frame.wait_for_selector("#paused")
    player.page.evaluate("mine.setAttribute('lang', 'en')")
    heard(player, 2)
    frame = player.page.frames[1]
    frame.wait_for_selector("#paused")
    player.page.evaluate("mine.resume()")
    frame.wait_for_selector("#paused", state="hidden")
    assert frame.get_attribute("#btn-sound", "aria-pressed") == "false"
    player.page.evaluate("mine.mute(false)")
    frame.wait_for_selector("#btn-sound[aria-pressed=true]")
    play(frame, 1)
    assert heard(player, 3, "type")[-1] == ("move",)
