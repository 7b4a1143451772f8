"""These tests hold both on the page and in a collection."""

import pytest

from support.hosts import HOST_GAMES, copy_host
from support.playing import Player
from support.sites import page_files
from yukon_module.files import read_folder
from yukon_module.game.rules import Rules
from yukon_module.tools.web_server import serving


@pytest.fixture(scope="session", params=["page", "collection"])
def shell(request, browser, yukon, host, tmp_path_factory):
    """One tab for all the tests, as opening it takes longer than most of them."""
    if request.param == "page":
        files = page_files(Rules(), host)
    else:
        root = copy_host(host, tmp_path_factory.mktemp("collection")).root
        yukon("install", root, "--lang", "en")
        files = read_folder(root)
    options = {"has_touch": True, "service_workers": "block", "reduced_motion": "reduce"}
    with serving(files.get) as url, browser.new_context(**options) as context:
        player = Player(context.new_page())
        player.page.goto(url)
        if request.param == "collection":
            player.page.locator(".gcard-main").nth(HOST_GAMES).click()
        player.page.wait_for_selector("#table.has-aids")
        yield player


@pytest.fixture
def table(shell):
    def open_table(deal=1, size=(390, 844), position=None):
        shell.page.set_viewport_size({"width": size[0], "height": size[1]})
        shell.page.evaluate("localStorage.clear()")
        shell.open_deal(deal)
        shell.page.keyboard.press("Shift")  # So that no tap is the second of a pair.
        if position:
            shell.load(position)
        return shell

    yield open_table
    assert shell.problems == []
