from contextlib import ExitStack

import pytest

from support.articles import LISTEN, PORTAL
from support.playing import BLANK, CSP, Player
from support.sites import DOWN, page_files
from support.static_host import static_host
from yukon_module.files import read_folder
from yukon_module.game.rules import Rules
from yukon_module.tools.web_server import serving

PREFIX = "some/where/"


@pytest.fixture
def files(host):
    """The site that is served. A test may change it, or add a file outside it as /name."""
    return page_files(Rules(), host)


@pytest.fixture
def url(files):
    """Under a prefix and a strict security policy, as every test should show."""

    def lookup(name):
        if DOWN in files:
            raise ConnectionResetError
        if name == PREFIX + BLANK:
            return b"<!doctype html>"
        return files.get(name.removeprefix(PREFIX) if name.startswith(PREFIX) else f"/{name}")

    with serving(lookup, headers=CSP) as root:
        yield root + PREFIX


@pytest.fixture
def visit(browser, url):
    """Opens the page in a new profile, or `beside` another player. No visit may log a problem."""
    players = []
    with ExitStack() as stack:

        def open_page(query="", size=(390, 844), script=None, beside=None, **options):
            usual = {"has_touch": True, "service_workers": "block", "reduced_motion": "reduce"}
            options = usual | options
            viewport = {"width": size[0], "height": size[1]}
            context = (
                beside.page.context
                if beside
                else stack.enter_context(browser.new_context(viewport=viewport, **options))
            )
            players.append(player := Player(context.new_page()))
            if script:
                player.page.add_init_script(script)
            player.page.goto(url + query)
            return player

        yield open_page
    assert [problem for player in players for problem in player.problems] == []


@pytest.fixture
def hosting():
    """Starts a StaticHost with those files and habits."""
    with ExitStack() as stack:

        def start(files, **habits):
            server = stack.enter_context(static_host(files))
            vars(server).update(habits)
            return server

        yield start


@pytest.fixture
def new_player(browser):
    """In a new profile, at no page yet."""
    with ExitStack() as stack:

        def start(workers="block"):
            options = {"has_touch": True, "reduced_motion": "reduce", "service_workers": workers}
            return Player(stack.enter_context(browser.new_context(**options)).new_page())

        yield start


@pytest.fixture
def article(visit, url):
    """Opens an article that is on another site than the game."""
    own = read_folder(PORTAL)
    with serving(own.get) as root:

        def open_article(elements=None, query="", script=""):
            page = f'<!doctype html><script src="games/embed.js"></script>{elements}'
            page = page.encode() if elements else own["index.html"]
            own["index.html"] = page.replace(b"games/", url.encode())
            player = visit(BLANK, script=LISTEN + script)
            player.address = root.replace("127.0.0.1", "localhost")
            player.page.goto(player.address + query)
            count = player.page.locator("yukon-game").count()
            player.page.wait_for_function(f"heard.length >= {count}")
            frames = [
                each.content_frame() for each in player.page.locator("iframe").element_handles()
            ]
            return player, *frames

        yield open_article
