"""Returning players of a collection, behind servers that let their browsers cache."""

from contextlib import ExitStack

import pytest

from support.caching import POLICIES, age, caching_server
from support.hosts import HOST_GAMES, copy_host
from support.playing import CONTROLLED, Player
from support.released import install_released
from yukon_module.files import read_folder


class Visitor(Player):
    def __init__(self, stack, browser, root, policy="max-age", **options):
        age(root, days=300)
        # The host's worker bypasses its cache on 127.0.0.1, but not here.
        self.server = stack.enter_context(caching_server(root, policy, "sol.localhost"))
        context = stack.enter_context(browser.new_context(has_touch=True, **options))
        super().__init__(context.new_page())

    def arrive(self):
        self.page.goto(self.server.url)
        self.page.wait_for_function(
            f"{CONTROLLED} && performance.getEntriesByType('navigation')[0].type === 'reload'"
        )

    def has_update(self):
        """Asks the server, and waits until whatever it has is installed."""
        return self.page.evaluate(
            """async () => {
              const own = await navigator.serviceWorker.ready;
              for (let round = 0; round < 2 && !own.waiting; round++) {
                await own.update();
                while (own.installing) await new Promise((done) => setTimeout(done, 20));
              }
              return Boolean(own.waiting);
            }"""
        )

    def accept_update(self):
        assert self.has_update()
        # Another toast may have replaced the offer. And a request that meets the old worker as
        # it stops makes Chromium put off the change.
        self.page.reload(wait_until="networkidle")
        with self.page.expect_navigation():
            self.page.click("#toast.show button")

    def opens(self, index, question="game.meta.id"):
        """Opens the game on that card of the home screen, asks it, and goes back."""
        self.page.locator(".gcard-main").nth(index).click()
        assert self.page.locator("#table .card").count() >= 52
        answer = self.ask(question)
        self.page.click("#btn-back")
        return answer


@pytest.fixture
def root(host, tmp_path):
    return copy_host(host, tmp_path).root


@pytest.fixture
def visitor(browser, root):
    with ExitStack() as stack:
        yield lambda *policy, **options: Visitor(stack, browser, root, *policy, **options)


@pytest.mark.parametrize("policy", POLICIES)
def test_an_install_an_update_and_an_uninstall_each_arrive_whole(visitor, yukon, root, policy):
    original, player = read_folder(root), visitor(policy)
    player.arrive()
    for days, lang, name in ((200, "zh-Hant", "育空接龍"), (100, "en", "Yukon")):
        assert yukon("install", root, "--lang", lang).returncode == 0
        age(root, days)
        player.accept_update()
        question = "[game.meta.name, game.session.advise().text.includes('Move')]"
        assert player.opens(HOST_GAMES, question) == [name, lang == "en"]
        assert not player.has_update()

    assert yukon("uninstall", root).returncode == 0
    assert read_folder(root) == original
    player.accept_update()
    assert player.opens(HOST_GAMES - 1) == "tripeaks"
    assert player.problems == []


def test_a_cached_list_of_games_outlives_an_uninstall(visitor, yukon, root):
    yukon("install", root)
    player = visitor(service_workers="block")
    player.page.goto(f"{player.server.url}version.js")
    player.page.evaluate("fetch('js/games/index.js').then((response) => response.text())")
    yukon("uninstall", root)
    with player.page.expect_console_message(lambda message: "did not load" in message.text):
        player.page.goto(player.server.url)
    assert (player.page.locator(".gcard").count(), player.opens(0)) == (HOST_GAMES, "klondike")


def test_an_install_of_the_first_release_upgrades_in_place(visitor, yukon, root):
    original = read_folder(root)
    install_released(root)
    player = visitor()
    player.arrive()
    player.page.locator(".gcard-main").nth(HOST_GAMES).click()
    state = player.ask("(m => (game.drop(m.from, m.idx, m.to), game.snapshot().p))(game.hint())")
    assert yukon("install", root).returncode == 0
    player.accept_update()
    assert player.opens(HOST_GAMES, "[game.meta.name, game.snapshot().p]") == ["Yukon", state]
    result = yukon("uninstall", root)
    assert (result.stderr, read_folder(root)) == ("", original)


@pytest.mark.parametrize("content", [None, b"", b"export class { #too new }"])
def test_a_bad_file_of_ours_costs_only_its_own_game(visitor, yukon, root, content):
    for rules in ("yukon", "russian"):
        yukon("install", root, "--rules", rules)
    path = root / "js/games/yukon.js"
    path.unlink() if content is None else path.write_bytes(content)
    player = visitor()
    player.arrive()
    player.server.page = b"Down"
    player.page.reload()
    assert [player.opens(index) for index in (0, HOST_GAMES)] == ["klondike", "russian"]


def test_files_forgotten_in_a_deploy_stall_no_update_and_may_come_later(visitor, yukon, root):
    player = visitor("spa")
    player.arrive()
    yukon("install", root)
    (root / "js/games/yukon").rename(root / "forgotten")
    player.accept_update()
    assert player.opens(0) == "klondike"
    (root / "forgotten").rename(root / "js/games/yukon")
    player.page.reload()
    assert player.opens(HOST_GAMES) == "yukon"


def test_games_are_listed_as_installed_and_a_slow_one_delays_no_other(visitor, yukon, root):
    for rules in ("yukon", "alaska"):
        yukon("install", root, "--rules", rules)
    player, held = visitor(service_workers="block"), []
    player.page.route("**/games/yukon.js", lambda route: held.append(route))
    player.page.goto(player.server.url, wait_until="domcontentloaded")
    assert player.opens(HOST_GAMES) == "alaska"
    player.page.locator(".gcard-main").first.click()
    held[0].continue_()
    player.until("import('./js/games/index.js').then(({ GAMES }) => GAMES.length === 7)")
    assert player.page.is_visible("#table")
    player.page.click("#btn-back")
    assert [player.opens(HOST_GAMES + index) for index in (0, 1)] == ["yukon", "alaska"]


def test_a_browser_too_old_for_our_code_keeps_the_hosts_games(visitor, yukon, root):
    yukon("install", root)
    player = visitor(service_workers="block")
    player.page.add_init_script("delete Array.prototype.at")
    with player.page.expect_console_message(lambda message: "too old" in message.text):
        player.page.goto(player.server.url)
    assert player.page.locator(".gcard").count() == HOST_GAMES


@pytest.mark.parametrize(
    ("button", "is_saved", "arrives"),
    [
        (".gcard-main", False, True),
        (".gcard-main", False, False),
        (".gcard-actions button", False, True),
        (".gcard-actions button", True, True),
    ],
    ids=["the tile", "a game that never comes", "Start", "Resume"],
)
def test_on_a_slow_link_a_game_is_listed_first_and_a_tap_on_it_waits(
    visitor, yukon, root, button, is_saved, arrives
):
    yukon("install", root)
    player, held = visitor(service_workers="block"), []
    page, tile = player.page, player.page.locator(".gcard").nth(HOST_GAMES)
    if is_saved:
        page.goto(player.server.url)
        player.opens(HOST_GAMES, "(m => game.drop(m.from, m.idx, m.to))(game.hint())")
    page.add_init_script(
        "performance.getEntriesByName = () => [{ requestStart: 0, responseEnd: 150 }]"
    )
    page.route("**/games/yukon.js", lambda route: held.append(route))
    page.goto(player.server.url, wait_until="domcontentloaded")
    tile.wait_for()
    page.click("#btn-stats-home")
    assert "育空接龍" in player.text(".modal")
    page.locator(".modal button").last.click()
    tile.locator(button).first.click()
    assert page.is_visible("#home")
    if arrives:
        held[0].continue_()
        page.wait_for_selector("#table.has-aids")
        assert player.ask("game.moves") == is_saved
    else:
        held[0].abort()
        tile.wait_for(state="detached")
        page.click("#btn-stats-home")
    assert player.problems == []
