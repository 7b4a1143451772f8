"""The installed game, inside the collection's own app."""

import json
from contextlib import ExitStack

import pytest

from support.hosts import HOST_GAMES, copy_host
from support.known import CIRCLING, DATA, NO_MOVE_DEAL
from support.playing import CONTROLLED, Player, long_column
from yukon_module.files import read_folder
from yukon_module.tools.web_server import serving


class Site:
    def __init__(self, stack, browser, root, **options):
        self.root, self.is_online = root, True
        url = stack.enter_context(serving(self._lookup))
        # The host's worker bypasses its cache on 127.0.0.1, but not here.
        self.url = url.replace("127.0.0.1", "sol.localhost")
        context = browser.new_context(
            viewport={"width": 390, "height": 844}, has_touch=True, **options
        )
        self.player = Player(stack.enter_context(context).new_page())
        self.page = self.player.page

    def _lookup(self, name):
        path = self.root / name
        return path.read_bytes() if self.is_online and path.is_file() else None

    def open_game(self, index=HOST_GAMES):
        self.page.locator(".gcard-main").nth(index).click()
        if index == HOST_GAMES:
            self.page.wait_for_selector("#table.has-aids")


@pytest.fixture
def stack():
    with ExitStack() as each:
        yield each


@pytest.fixture
def site(stack, browser, yukon, either_host, tmp_path):
    root = copy_host(either_host, tmp_path).root
    assert yukon("install", root).returncode == 0
    site = Site(stack, browser, root, service_workers="block")
    site.page.goto(site.url)
    yield site
    assert site.player.problems == []


@pytest.mark.parametrize("either_host", ["host", "host_1_0_6"], indirect=True)
def test_from_a_cached_site_to_an_offline_win_and_back(
    stack, browser, yukon, either_host, tmp_path
):
    root = copy_host(either_host, tmp_path).root
    original, site = read_folder(root), Site(stack, browser, root)
    page, player = site.page, site.player
    page.goto(site.url)
    page.wait_for_function(
        f"{CONTROLLED} && performance.getEntriesByType('navigation')[0].type === 'reload'"
    )

    assert yukon("install", root).returncode == 0
    page.reload()
    assert page.locator(".gcard").count() == HOST_GAMES
    page.click("#toast.show button", timeout=30000)
    page.locator(".gcard").nth(HOST_GAMES).wait_for()
    site.is_online = False
    page.reload()
    site.open_game()
    assert player.text("#deal-kind") == "本局：可解牌局"
    for _ in range(3):
        player.follow_hint()
    state = player.state
    page.reload()
    site.open_game()
    assert (player.state, player.text("#deal-kind")) == (state, "本局：可解牌局")
    player.play_hints(leave=3)
    page.click("#btn-collect")
    player.until("game.won")
    statistics = player.ask("localStorage['sol.stats.yukon']")
    assert [json.loads(statistics)[name] for name in ("played", "won", "streak")] == [1, 1, 1]
    page.reload()
    assert player.page.evaluate("localStorage['sol.stats.yukon']") == statistics
    assert player.problems == []

    assert yukon("uninstall", root).returncode == 0
    assert read_folder(root) == original


def test_the_switch_applies_to_the_next_deal_and_is_remembered(site):
    page, player = site.page, site.player
    site.open_game()
    state = player.state
    player.settle()
    page.tap('[data-kind="random"]')
    assert (player.state, player.text("#deal-kind")) == (state, "本局：可解牌局")
    page.reload()
    site.open_game()
    assert (player.text("#deal-kind"), player.ask("game.options.kind")) == (
        "本局：隨機牌局",
        "random",
    )
    assert page.get_attribute('[data-kind="random"]', "aria-pressed") == "true"


def test_a_typed_or_resumed_deal_is_never_swapped(site):
    site.open_game()
    seeds = site.player.ask(
        f"""{{
          const Cls = game.constructor;
          const typed = Cls.fromDeal({NO_MOVE_DEAL}, {{}}).boot();
          const resumed = Cls.deserialize(Cls, typed.serialize());
          const fresh = new Cls({NO_MOVE_DEAL}, {{}}).boot();
          const bare = {{ ...typed.serialize(), options: {{}} }};
          localStorage['sol.save.yukon'] = JSON.stringify({{ game: bare }});
          return [typed, resumed, Cls.deserialize(Cls, bare), fresh].map((each) => each.seed);
        }}"""
    )
    assert [seed == NO_MOVE_DEAL for seed in seeds] == [True, True, True, False]


def test_a_hint_with_no_move_keeps_its_message(site):
    site.open_game()
    site.player.load(CIRCLING)
    site.page.click("#btn-hint")
    assert "無解" in site.player.text("#toast")


def test_long_columns_open_here_too_and_nothing_acts_in_another_game(site):
    page, player = site.page, site.player
    site.open_game()
    player.load(long_column(46))
    player.tap("KS")
    player.pause()
    page.tap('[data-card="H13_0"]')
    assert player.ask("game.moves") == 1

    page.click("#btn-back")
    site.open_game(0)
    page.wait_for_timeout(1200)  # Until the cards have flown in.
    player.touch("touchStart", player.point(player.ask("game.pile('t6').top.id")))
    page.wait_for_timeout(600)
    assert (
        page.locator(".column-view, .pile-key, .kind-panel, .has-aids, .toast-on-top").count() == 0
    )


def test_an_awkward_name_stays_text(stack, browser, yukon, host, tmp_path):
    root, rules = copy_host(host, tmp_path / "host").root, tmp_path / "rules.toml"
    rules.write_text(r'name = "Zoë \"Y\" </script><img src=x> ${x}\n2"', "utf-8")
    assert yukon("install", root, "--rules", rules, "--lang", "en").returncode == 0
    site = Site(stack, browser, root, service_workers="block")
    site.page.goto(site.url)
    card = site.page.locator(".gcard").nth(HOST_GAMES)
    assert "</script><img src=x> ${x}" in card.text_content()
    assert card.locator("img").count() == 0


def test_the_switch_is_captioned_follows_a_backup_and_waits_for_its_styles(site):
    page, player, held = site.page, site.player, []
    page.route("**/table.css", lambda route: held.append(route))
    page.reload(wait_until="domcontentloaded")
    site.open_game()
    assert not page.is_visible(".kind-panel")
    held[0].continue_()
    assert page.locator("#next-deal:visible").text_content().startswith("下一局")
    player.ask("localStorage['sol.deals.yukon'] = JSON.stringify({ kind: 'random' })")
    page.set_viewport_size({"width": 400, "height": 844})  # A restore redraws in the same way.
    page.wait_for_selector('[data-kind="random"][aria-pressed="true"]')


def test_a_save_from_the_first_release_resumes(site):
    records = json.loads((DATA / "collection-v1.json").read_text("utf-8"))
    site.page.evaluate("records => Object.assign(localStorage, records)", records)
    site.page.reload()
    site.open_game()
    saved = json.loads(records["sol.save.yukon"])["game"]
    assert site.player.ask("[game.snapshot().p, game.undoStack.length]") == [saved["snap"]["p"], 5]
    assert site.player.text("#deal-kind") == "本局：可解牌局"
    assert site.page.get_attribute('[data-kind="random"]', "aria-pressed") == "true"
