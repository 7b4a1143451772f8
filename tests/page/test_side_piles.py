"""Games with cells, a stock, runs or two decks, played by touch."""

import pytest

from support.sites import page_files
from yukon_module.game.deal import deal
from yukon_module.game.engine import replay
from yukon_module.generating.places import WINDOWS, card_size
from yukon_module.generating.rules_file import load_rules, parse_rules
from yukon_module.host.build import site_files
from yukon_module.host.site import chosen_site
from yukon_module.solving.links import read_game


@pytest.fixture
def open_game(visit, files, host):
    def open_it(rules, query="?deal=2", **options):
        files.clear()
        files.update(page_files(rules, host))
        return visit(query, **options)

    return open_it


def stock_point(player):
    box = player.box('.pile[data-pile="stock"]')
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_stock(player):
    player.page.touchscreen.tap(*stock_point(player))


def test_hints_and_taps_win_scorpion_and_the_save_keeps_its_runs(open_game):
    player = open_game(load_rules("scorpion"), "", size=(348, 261))
    assert not player.page.is_visible("#btn-collect")
    player.ask("""{
      const { session } = game;
      while (game.foundations[1].empty) session.piles.perform(game, session.advise().move);
    }""")
    state = player.state
    player.page.reload()
    assert player.state == state
    while not player.ask("game.won"):
        player.page.tap("#btn-hint")
        if player.message == "Deal from the stock.":
            tap_stock(player)
        else:
            player.follow_hint()
    assert player.ask("game.score") == 52 * 10 + 12 * 5


def test_the_stock_deals_turns_over_and_says_when_it_is_used_up(open_game):
    player = open_game(parse_rules('base = "canberra"\nstock.draw = 3\nscore.start = -52', ""))
    assert player.text("#hud-score") == "-52"
    player.double_tap(stock_point(player))
    assert player.ask("game.waste.size") == 6
    for _ in range(2):
        player.ask("{ while (game.stock.size) game.tapEmpty(game.stock); }")
        player.pause()
        tap_stock(player)
    assert (player.ask("game.moves"), player.message) == (17, "The stock is used up.")
    player.page.reload()
    player.page.tap("#btn-undo")
    assert player.ask("[game.waste.size, game.pass]") == [21, 2]


def test_a_review_link_carries_deals_cells_and_copies_both_ways(open_game):
    rules = parse_rules('base = "queenie"\ndeal.decks = 2\ncells.count = 2', "")
    player = open_game(rules)
    tap_stock(player)
    copy = player.ask("game.tableau.find(({ top }) => top.id.endsWith('_1')).top.id")
    player.drag(copy, "c1")
    player.ask("game.tapEmpty(game.stock)")
    player.pause()
    player.page.evaluate("document.getElementById('btn-review').click()")
    player.page.click("#review-share")
    link = player.page.input_value("#share-link")
    game = read_game(link, rules)
    end = replay(rules, deal(rules, 2), game.moves)
    assert (len(game.moves), [card.host_id for card in end.cells]) == (3, [copy])
    player.page.goto(link)
    player.page.wait_for_selector("#review-count:has-text('/3')")


def test_the_reserve_says_that_it_takes_no_card(open_game):
    player = open_game(parse_rules("reserve.count = 7\ndeal.face_up = [1, 4, 4, 4, 4, 4, 3]", ""))
    player.drag(player.ask("game.tableau[1].top.id"), "reserve")
    assert (player.ask("game.moves"), player.message) == (0, "Nothing goes onto the reserve.")


def test_steady_taps_turn_a_card_each_and_then_the_waste(open_game):
    player = open_game(load_rules("canberra"), reduced_motion="no-preference")
    point, cards = stock_point(player), player.ask("game.stock.size")
    player.double_tap(point, taps=cards + 3)
    assert player.ask("[game.pass, game.waste.size]") == [2, 2]


@pytest.mark.parametrize("game", ["queenie", "spider"])
def test_a_double_tap_deals_one_row_to_the_columns(visit, files, host, game):
    module = host.root / "js/games/spider.js"
    site = chosen_site(host, **({"module": module} if game == "spider" else {"rules": game}))
    files.clear()
    files.update(site_files(site, host))
    player = visit("?deal=2", reduced_motion="no-preference")
    player.double_tap(stock_point(player))
    assert player.ask("game.moves") == 1


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("name", ["yukon", "double-yukon", "canberra", "three-blind-mice"])
def test_the_card_size_that_compare_gives_is_the_pages(open_game, name, window):
    box = open_game(load_rules(name), size=window).box(".card")
    assert (box["width"], box["height"]) == card_size(load_rules(name), window)
