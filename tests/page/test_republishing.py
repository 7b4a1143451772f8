"""A load is wholly one build, whatever the browser has cached."""

from contextlib import ExitStack

import pytest

from support.caching import POLICIES, age, caching_server
from support.playing import CONTROLLED, DEAL, Player
from support.released import released
from support.sites import page_files
from yukon_module.files import write_files
from yukon_module.game.rules import Rules
from yukon_module.host.site_folder import write_site

FIRST, SECOND = ("en", False, 5), ("zh-Hant", True, 6)
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"


def build_of(player):
    """What the HTML, the text and the rules each say, once the page has done reloading itself."""
    player.page.wait_for_function("window.__sol")
    return tuple(
        player.ask(
            """[document.documentElement.lang, game.session.advise().text.includes('把'),
              game.constructor.parts.solver.rules.values.revealPoints]"""
        )
    )


@pytest.fixture
def second(host):
    return page_files(Rules(reveal_points=6), host, "zh-Hant")


@pytest.fixture
def returning(browser, files, tmp_path):
    """A player who has visited the first build."""
    with ExitStack() as stack:

        def visit(policy="max-age", workers="allow", first=files, script="0"):
            write_files(tmp_path, first)
            age(tmp_path, days=300)
            server = stack.enter_context(caching_server(tmp_path, policy))
            context = stack.enter_context(browser.new_context(service_workers=workers))
            player = Player(context.new_page())
            player.page.add_init_script(script)
            player.page.goto(server.url + DEAL)
            if workers == "allow":
                player.until(CONTROLLED)
            assert player.text("#btn-hint") == "Hint"
            return player, server

        yield visit


@pytest.mark.parametrize("workers", ["allow", "block"])
@pytest.mark.parametrize("policy", POLICIES)
def test_the_first_reload_after_a_publish_is_the_new_build(
    returning, second, tmp_path, policy, workers
):
    player, _ = returning(policy, workers)
    write_site(tmp_path, second)
    for _ in range(2):
        player.page.reload()
        assert build_of(player) == SECOND
    assert player.problems == []


@pytest.mark.parametrize("workers", ["allow", "block"])
def test_so_it_is_after_the_first_release(returning, second, tmp_path, workers):
    player, _ = returning(workers=workers, first=released("build"))
    write_site(tmp_path, second)
    player.page.reload()
    assert build_of(player) == SECOND


def test_so_it_is_without_storage(returning, second, tmp_path):
    player, _ = returning(workers="block", script=NO_STORAGE)
    write_site(tmp_path, second)
    player.page.reload()
    assert build_of(player) == SECOND


def test_a_cached_page_never_runs_newer_scripts(returning, second, tmp_path):
    player, server = returning(workers="block")
    write_site(tmp_path, second)
    player.ask("fetch('js/games/yukon.js', { cache: 'reload' }).then((each) => each.text())")
    player.page.goto("about:blank")
    player.page.goto(server.url + DEAL, wait_until="commit")
    player.page.wait_for_selector(".card")
    assert build_of(player) == SECOND


def test_a_visit_in_mid_upload_does_not_spoil_the_next(returning, second, tmp_path):
    player, _ = returning(workers="block")
    for files in ({"index.html": second["index.html"]}, second):
        write_files(tmp_path, files)
        player.page.reload()
    assert build_of(player) == SECOND


def test_a_maintenance_page_never_replaces_the_cached_game(returning):
    player, server = returning()
    server.page = b"<h1>Back soon</h1>"
    for _ in range(2):
        player.page.reload()
        assert build_of(player) == FIRST


def test_a_half_published_site_is_not_kept_for_offline_play(returning, second, tmp_path):
    player, server = returning()
    write_files(tmp_path, {name: second[name] for name in ("index.html", "sw.js")})
    outcome = player.ask(
        """navigator.serviceWorker.ready.then((own) => own.update()).then(({ installing }) =>
          new Promise((done) => installing.onstatechange = () => done(installing.state)))"""
    )
    assert outcome == "redundant"
    server.page = b"Down"
    player.page.reload()
    assert build_of(player) == FIRST


@pytest.mark.parametrize("name", ["js/games/yukon.js", "js/page/start.js"])
def test_a_page_that_cannot_load_says_so(browser, files, url, name):
    del files[name]
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        Player(page).settle()
        assert "did not load" in page.inner_text(".trouble:visible")
