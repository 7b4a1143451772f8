"""The menu offers a module's options, and each set of them has its own games and statistics."""

import re

import pytest

from support.reports import CONFORMANCE
from yukon_module.generating.catalogue import languages, load_catalogue
from yukon_module.host.build import site_files
from yukon_module.host.own_module import load_module
from yukon_module.host.page.listing import listing_of
from yukon_module.host.site import Site

CHINESE = re.compile("[一-鿿]")
SUITS = "new Set(__sol.game.cards.map((card) => card.suit)).size"
DEAL = "__sol.game.tap(__sol.game.pile('stock'), __sol.game.pile('stock').size - 1)"


@pytest.fixture
def files(host):
    paths = [host.root / f"js/games/{name}.js" for name in ("spider", "pyramid")]
    games = [load_module(path, host) for path in (*paths, CONFORMANCE / "valid/golf.js")]
    return site_files(Site(games, [load_catalogue("en"), load_catalogue("de")]), host)


def choose(page, key, value):
    page.click("#btn-menu")
    with page.expect_navigation(url=lambda url: f"{key}.{value}" in url):
        page.select_option(f"[name=option-{key}]", str(value))
    page.wait_for_selector("#table.has-aids")


def played(player):
    player.page.click("#btn-menu")
    figures = [player.text(f'[data-figure="{kind} played"]') for kind in ("numbered", "random")]
    player.page.keyboard.press("Escape")
    return figures


def test_each_value_has_its_own_games_and_statistics_and_is_remembered(visit, url):
    player = visit("?deal=7")
    player.ask(DEAL)
    one_suit = player.state
    assert (player.ask(SUITS), player.text("#deal-kind")) == (1, "1 suit")

    choose(player.page, "suits", 4)
    assert (player.ask(SUITS), player.text("#deal-kind")) == (4, "4 suits")
    assert played(player) == ["0", "0"]
    player.ask(DEAL)
    four_suits = player.state
    player.page.reload()
    assert (player.state, played(player)) == (four_suits, ["0", "1"])

    later = visit(beside=player)
    assert later.ask(SUITS) == 4
    later.page.click("#btn-offer")
    assert later.state == four_suits
    # A link that names no options is to the usual game, and finds its save.
    assert (visit("?deal=7", beside=player).state, player.ask(SUITS)) == (one_suit, 4)


def test_a_shared_link_and_a_backup_carry_the_options(visit, tmp_path):
    player = visit("?game=golf&deal=5&options=rows.4")
    player.ask(DEAL)
    player.page.click("#btn-menu")
    assert (
        player.page.locator("#game-options label").first.inner_text().startswith("Kings and Aces")
    )
    player.page.click("#btn-share")
    link = player.page.input_value("#share-link")
    assert link.endswith("?game=golf&deal=5&options=rows.4")

    other = visit("?game=spider", beside=player)
    other.page.click("#btn-menu")
    with other.page.expect_download() as download:
        other.page.click("#btn-save-backup")
    elsewhere = visit("?game=pyramid")
    elsewhere.page.click("#btn-menu")
    elsewhere.page.set_input_files("#backup-file", download.value.path())
    elsewhere.page.wait_for_selector("#backup-note:not(:empty)")
    elsewhere.page.goto(link)
    assert (elsewhere.state, elsewhere.text("#hud-moves")) == (player.state, "1")


def test_an_unknown_value_gives_the_usual_game_and_says_so(visit):
    player = visit("?options=suits.3~<b>")
    assert (player.ask(SUITS), player.page.url.endswith("?options=suits.1")) == (1, True)
    assert "spider suits.3~<b>" in player.text("#message")


def test_arrow_keys_step_through_the_values_and_enter_chooses(visit):
    player = visit()
    player.page.click("#btn-menu")
    player.page.focus("[name=option-suits]")
    for _ in range(2):
        player.page.keyboard.press("ArrowDown")
    with player.page.expect_navigation():
        player.page.keyboard.press("Enter")
    assert (player.ask(SUITS), player.text("#statistics-options")) == (4, "Suits: 4 suits")


def test_an_element_asks_for_options_and_keeps_those_that_the_player_chooses(article):
    player, frame = article('<yukon-game sync-url options="suits=2" style="height: 600px">')
    assert (frame.evaluate(SUITS), "options=suits.2" in player.page.url) == (2, True)
    choose(frame, "suits", 4)
    frame.evaluate(DEAL)
    player.page.wait_for_function("heard.at(-1).type === 'move'")
    for action in (player.page.reload, lambda: visit_again(player)):
        action()
        player.page.wait_for_function("heard.length > 0")
        frame = player.page.locator("iframe").element_handle().content_frame()
        assert frame.evaluate(f"[{SUITS}, __sol.game.moves]") == [4, 1]


def visit_again(player):
    address = player.page.url
    player.page.goto("about:blank")
    player.page.goto(address)


def test_the_hosts_games_speak_the_pages_language(visit):
    player = visit("?game=pyramid&lang=de&deal=1&options=passes.0")
    for _ in range(24):
        player.ask(DEAL)
    player.ask("[game.emit('message', '不能再翻'), game.tapEmpty(game.pile('stock'))]")
    assert player.text("#message") == "Es ist kein Durchgang mehr übrig."
    assert player.text("#deal-kind") == "1 Durchgang"
    assert player.text("#rules").startswith("Räume die Pyramide ab")
    assert not CHINESE.search(player.text("body"))


@pytest.mark.parametrize("game", ["klondike", "spider", "freecell", "pyramid", "tripeaks"])
def test_each_has_help_and_labels_in_every_language(host, game):
    module = load_module(host.root / f"js/games/{game}.js", host)
    listings = {tag: listing_of(module, load_catalogue(tag)) for tag in languages()}
    assert len({each.help_html for each in listings.values()}) == len(listings)
    for tag, listing in listings.items():
        assert bool(CHINESE.search(str(listing))) == (tag[:2] in ("zh", "ja"))
        for labels in listing.options.values():
            assert len(set(labels)) == len(labels)
            assert not any(re.fullmatch(r"-?\d|true|false", label) for label in labels)
