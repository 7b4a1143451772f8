"""A load is one whole build or a true message, whatever the server and the browser have cached."""

import pytest

from support.articles import NO_STORAGE
from support.playing import CONTROLLED, DEAL
from support.released import released
from support.sites import folder_of, page_files
from yukon_module.game.rules import Rules

FIRST, SECOND = ("en", False, 5), ("zh-Hant", True, 6)
OWN_PAGE = {"index.html": b"<h1>Something else</h1>"}
NO_WORKER = "navigator.serviceWorker.getRegistration().then((found) => !found)"


def build_of(player):
    """What the HTML, the text and the rules each say, once the page has done reloading itself."""
    player.page.wait_for_function("window.__sol")
    return tuple(
        player.ask(
            """[document.documentElement.lang, game.session.advise().text.includes('把'),
              game.constructor.parts.solver.rules.values.revealPoints]"""
        )
    )


def follow_link(player, url):
    """Unlike a reload, this takes index.html from the browser's cache."""
    player.page.goto("about:blank")
    player.page.goto(url, wait_until="commit")


@pytest.fixture
def second(host):
    return page_files(Rules(reveal_points=6), host, "zh-Hant")


@pytest.fixture
def returning(hosting, new_player, files):
    """A player who has made two moves in the first build."""

    def visit(workers="allow", first=files, script="0", **habits):
        server = hosting(first, **habits)
        player = new_player(workers)
        player.page.add_init_script(script)
        player.page.goto(server.url + DEAL)
        if workers == "allow":
            player.until(CONTROLLED)
        elif first is files:
            # The page asks for itself once more, to keep it. A test must not count that request.
            player.until("caches.match('./').then(Boolean)")
        player.play_hints(2)
        return player, server

    return visit


@pytest.mark.parametrize("workers", ["allow", "block"])
@pytest.mark.parametrize("is_behind_cdn", [True, False])
def test_the_first_reload_after_a_publish_is_the_new_build(
    returning, second, is_behind_cdn, workers
):
    player, server = returning(workers, is_behind_cdn=is_behind_cdn)
    server.publish(second)
    for _ in range(2):
        player.page.reload()
        assert (build_of(player), player.text("#hud-moves")) == (SECOND, "2")
    assert player.problems == []
    if workers == "allow":
        player.until(f"caches.keys().then((all) => all.join().endsWith(' {folder_of(second)}'))")
        # A cache exists before it is whole. The page goes in last.
        kept = f"{{ cacheName: 'yukon-module {server.url} {folder_of(second)}' }}"
        player.until(f"caches.match('./', {kept}).then(Boolean)")
        server.status = 503
        player.page.reload()
        assert build_of(player) == SECOND


@pytest.mark.parametrize("workers", ["allow", "block"])
@pytest.mark.parametrize("archive", ["released-v1", "build-v2"])
def test_a_player_of_an_earlier_release_gets_it_with_their_game(
    returning, second, archive, workers
):
    player, server = returning(workers, first=released("build", archive))
    server.publish(second)
    player.page.reload()
    assert (build_of(player), player.text("#hud-moves")) == (SECOND, "2")
    if workers == "allow":
        player.until("navigator.serviceWorker.controller.scriptURL.includes('?')")
        server.status = 503
        player.page.reload()
        assert build_of(player) == SECOND


def test_a_second_visit_downloads_nothing_but_the_entry_files(returning):
    player, server = returning(headers={"Cache-Control": "no-cache"})
    server.requests.clear()
    player.page.reload()
    player.pause()
    assert {name for name in server.requests if name.endswith((".js", ".css"))} <= {"/sw.js"}


@pytest.mark.parametrize("script", ["0", NO_STORAGE.replace("local", "session")])
def test_a_cached_page_whose_files_are_gone_asks_again(returning, second, script):
    player, server = returning("block", script=script, headers={"Cache-Control": "no-store"})
    server.headers = {"Cache-Control": "max-age=600"}
    player.ask("fetch(location.href, { cache: 'reload' }).then((each) => each.text())")
    server.headers = {"Cache-Control": "no-store"}
    server.publish(second)
    server.requests.clear()
    follow_link(player, server.url + DEAL)
    player.page.wait_for_selector(".card")
    assert (build_of(player), player.text("#hud-moves")) == (SECOND, "2")
    assert server.requests[0] != "/"


@pytest.mark.parametrize("fallback", [None, b"<h1>Home</h1>"])
@pytest.mark.parametrize("late", ["/", "games/yukon.js", "start.js", "style.css", "controls.js"])
def test_a_visit_in_mid_upload_says_so_and_does_not_spoil_the_next(
    returning, second, late, fallback
):
    player, server = returning("block", fallback=fallback)
    server.publish({name: second[name] for name in second if late not in name})
    server.requests.clear()
    player.page.reload(wait_until="commit")
    assert "網站缺少部分遊戲檔案" in player.trouble()
    assert server.requests.count("/") == 4  # Two loads, and a question after each.
    server.publish(second)
    player.page.reload(wait_until="commit")
    assert (build_of(player), player.text("#hud-moves")) == (SECOND, "2")


@pytest.mark.parametrize("workers", ["allow", "block"])
def test_an_open_page_still_has_its_review_after_a_publish(returning, second, workers):
    player, server = returning(workers, headers={"Cache-Control": "no-store"})
    player.page.wait_for_load_state("networkidle")
    server.publish(second)
    player.page.click("#btn-menu")
    player.page.click("#btn-review")
    player.page.wait_for_selector("#review-count:has-text('/2')")


def test_a_part_that_is_missing_is_reported_with_a_reload_that_keeps_the_game(
    returning, files, second
):
    player, server = returning("block", first={n: files[n] for n in files if "review" not in n})
    player.page.wait_for_load_state("networkidle")
    server.publish(second)
    player.page.click("#btn-menu")
    player.page.click("#btn-review")
    player.page.wait_for_selector("#message:has-text('may have been updated')")
    with player.page.expect_navigation():
        player.page.click("#btn-offer")
    assert (build_of(player), player.text("#hud-moves")) == (SECOND, "2")


@pytest.mark.parametrize("trouble", [500, 503, "offline", "slow"])
def test_a_server_that_is_down_leaves_offline_play(returning, trouble):
    player, server = returning(headers={"Cache-Control": "no-store"})
    server.status = trouble if isinstance(trouble, int) else None
    server.delay = 30 * (trouble == "slow")
    server.redirect = lambda _: trouble == "offline" and server.close_connection_now()
    for _ in range(2):
        player.page.reload(wait_until="commit")
        assert (build_of(player), player.text("#hud-moves")) == (FIRST, "2")
    assert not player.ask(NO_WORKER)


def test_a_slow_link_gets_the_new_build_on_the_second_visit(returning, second):
    player, server = returning()
    server.publish(second)
    server.redirect = lambda path: path.startswith("/?") and server.wait(2)
    player.page.reload()
    assert build_of(player) == FIRST
    player.until("caches.match('outdated').then(Boolean)")
    player.page.reload()
    assert build_of(player) == SECOND


def test_a_half_published_build_is_not_kept_for_offline_play(returning, second):
    player, server = returning()
    server.publish({name: second[name] for name in second if "calendar" not in name})
    player.page.reload()
    assert build_of(player) == SECOND
    player.page.wait_for_load_state("networkidle")
    server.status = 503
    player.page.reload()
    assert build_of(player) == FIRST


@pytest.mark.parametrize(
    ("files_left", "fallback", "shown"),
    [
        ({}, None, "Not found"),
        (OWN_PAGE, None, "Something else"),
        (OWN_PAGE, OWN_PAGE["index.html"], "Something else"),
    ],
)
def test_a_game_that_is_removed_or_replaced_gives_up_its_address(
    returning, files_left, fallback, shown
):
    player, server = returning()
    server.publish(files_left)
    server.fallback = fallback
    follow_link(player, server.url + DEAL)
    assert player.text("body") == shown
    player.page.evaluate("window.__sol = {}")
    player.until(NO_WORKER)
    player.until("caches.keys().then((names) => names.length === 0)")


def test_a_cdn_that_still_has_the_worker_does_not_hide_the_replacement(returning):
    player, server = returning(is_behind_cdn=True)
    server.publish(OWN_PAGE)
    player.page.reload()
    assert player.text("body") == "Something else"


def test_an_older_builds_cache_goes_although_its_removal_was_interrupted(returning):
    player, server = returning()
    player.ask(
        """(async ([older, newer]) => {
          const [name] = await caches.keys();
          const cache = await caches.open(name);
          const kept = await Promise.all((await cache.keys()).map(
            async (request) => [request, await cache.match(request)]));
          await caches.delete(name);
          await caches.open(name.replace(/\\w+$/, older));
          const again = await caches.open(name);
          await Promise.all(kept.map(([request, response]) => again.put(request, response)));
          await caches.open(name.replace(/\\w+$/, newer));
        })(['older', 'newer'])"""
    )
    player.page.reload()
    player.until("caches.keys().then((names) => !names.join().includes('older'))")
    assert player.ask("caches.keys()")[-1] == f"yukon-module {server.url} newer"
