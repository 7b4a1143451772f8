import pytest

from support.known import FACE_UP_TRAP, NO_MOVE_DEAL
from support.playing import DEAL, NEAR_WIN
from support.sites import page_files
from yukon_module.game.rules import Rules

NO_WORKERS = "delete window.Worker"


@pytest.mark.parametrize("by_touch", [35, 999])
def test_a_winnable_deal_is_won_by_hints_and_taps_and_counted_once(visit, by_touch):
    player = visit(size=(348, 261))
    assert player.text("#deal-kind") == "Winnable deal"
    player.play_hints(leave=by_touch)
    while not player.can_finish():
        player.follow_hint()
    player.page.wait_for_selector("#win[open]", timeout=20000)
    assert player.text("#win-score") == "625"
    assert player.text(".table-voice").endswith("You won.")
    assert not player.page.is_visible("#deadend")
    player.page.reload()
    player.page.click("#win-new")
    player.page.click("#btn-menu")
    player.page.click('[data-opens="statistics"]')
    figures = ("winnable played", "winnable wins", "winnable streak", "random played")
    assert [player.text(f'[data-figure="{name}"]') for name in figures] == ["1", "1", "1", "0"]


@pytest.mark.parametrize("either_host", ["host", "host_1_0_6"], indirect=True)
def test_touch_and_mouse_make_the_same_moves(visit, files, either_host):
    files.update(page_files(Rules(), either_host))
    by_touch, by_mouse = visit(DEAL), visit(DEAL, has_touch=False)
    for turn in range(8):
        card, target = by_touch.hinted()
        assert by_mouse.hinted() == [card, target]
        if turn % 2:
            by_touch.drag(card, target)
            by_mouse.drag(card, target, by_touch=False)
        else:
            by_touch.tap(card)
            by_mouse.page.mouse.click(*by_mouse.point(card))
        assert by_touch.state == by_mouse.state
    assert by_touch.text("#hud-moves") == by_mouse.text("#hud-moves") == "8"


def test_undo_redo_and_restart(visit):
    player = visit(DEAL)
    states = [player.state]
    for _ in range(3):
        player.follow_hint()
        states.append(player.state)
    for button, index in (("undo", 2), ("undo", 1), ("redo", 2), ("restart", 0), ("redo", 1)):
        player.page.click(f"#btn-{button}")
        assert player.state == states[index]
    player.page.reload()
    player.page.click("#btn-redo")
    assert player.state == states[2]


def test_fifty_fast_undos_leave_the_screen_equal_to_the_state(visit):
    player = visit(DEAL, is_mobile=True, reduced_motion="no-preference")
    start = player.state
    player.ask(
        "Array.from({ length: 50 }, () => (m => game.drop(m.from, m.idx, m.to))(game.hint()))"
    )
    box = player.page.locator("#btn-undo").bounding_box()
    for _ in range(50):
        player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    assert player.state == start
    assert player.screen_matches_state()
    assert player.ask("visualViewport.scale") == 1


def test_a_refused_move_says_why(visit):
    player = visit(DEAL)
    player.load(FACE_UP_TRAP)
    player.tap("2S")
    player.until("document.getElementById('message').textContent.includes('needs a red 3')")
    player.drag("S12_0", "t4")
    player.until("document.getElementById('message').textContent.includes('Only a King')")
    player.page.click("#btn-collect")
    assert "may still need it" in player.text("#message")
    assert player.ask("game.moves") == 0


def test_the_dead_end_bar_shows_before_any_move(visit):
    player = visit(f"?deal={NO_MOVE_DEAL}", size=(348, 261))
    assert "No moves left" in player.page.inner_text("#deadend")
    assert player.screen_matches_state()
    player.page.click("#dead-new")
    assert not player.page.is_visible("#deadend")


@pytest.mark.parametrize("script", [None, NO_WORKERS])
def test_after_a_reload_hint_offers_to_undo_a_losing_move(visit, script):
    player = visit("?deal=848", script=script)
    # Sending every card home at once loses this deal.
    player.ask(
        """{ while (game.hint().to) {
          const two = game.tableau.find((pile) => pile.top?.rank === 2
            && game.targets(pile, pile.size - 1)[0]?.kind === 'foundation');
          const { from, idx, to } = game.session.hint?.move;
          if (two) game.drop(two, two.size - 1, game.targets(two, two.size - 1)[0]);
          else game.drop(from, idx, to);
        } }"""
    )
    player.page.reload()
    assert player.text("#message") == ""
    player.page.click("#btn-hint")
    assert "lost" in player.text("#message")
    player.page.click("#btn-offer")
    assert player.hinted()
    assert player.text("#message").startswith("Move ")


def test_the_worker_decides_what_a_hint_alone_cannot(visit):
    hard_win = "?deal=546"
    assert visit(hard_win, script=NO_WORKERS).ask(
        "game.session.advise().text.includes('not known')"
    )
    player = visit(hard_win)
    player.until("game.session.advise().text.startsWith('Move ')")
    assert len(player.page.workers) == 1


def test_the_finish_plays_itself_and_an_undo_stops_it(visit):
    player = visit(DEAL)
    player.load(NEAR_WIN)
    player.ask("{ game.tap(game.tableau[1], 1); game.undo(); }")
    player.page.wait_for_timeout(400)
    assert player.ask("game.moves") == 1
    player.tap("KH")
    player.page.wait_for_selector("#win[open]")


def test_the_kind_of_deal_is_dealt_at_once_and_remembered(visit, url):
    player = visit()
    player.page.click("#btn-deals")
    player.page.click('[data-kind="random"]')
    assert player.text("#deal-kind") == "Random deal"
    player.page.goto(url)
    assert player.text("#deal-kind") == "Random deal"
    player.page.click("#btn-menu")
    for typed, error in (("0", True), (f"#{NO_MOVE_DEAL}", False)):
        player.page.fill("#number-input", typed)
        player.page.press("#number-input", "Enter")
        assert bool(player.text("#number-error")) == error
    assert player.text("#deal-number") == str(NO_MOVE_DEAL)
    assert "innable" not in player.text("#deal-kind")
    player.page.click("#btn-menu")
    player.page.click("#btn-share")
    assert player.page.input_value("#share-link") == f"{url}?deal={NO_MOVE_DEAL}"
