"""The page and the element on the servers, and in the frames, where owners really put them."""

import json
import re
import subprocess
import sys

import pytest

from support.articles import LISTEN, heard, play
from support.hosts import commit_all, git
from support.playing import CONTROLLED, DEAL
from yukon_module.files import read_folder, write_files
from yukon_module.host.build import site_files
from yukon_module.host.site import chosen_site

STRICT = "default-src 'none'; script-src {0}; frame-src {0}; require-trusted-types-for 'script'"


@pytest.fixture
def open_article(hosting, new_player):
    """On another site than the game."""

    def open_it(html, **habits):
        server = hosting({"index.html": f"<!doctype html>{html}".encode()}, **habits)
        player = new_player("allow")
        player.page.add_init_script(LISTEN)
        player.page.goto(server.url.replace("127.0.0.1", "localhost"))
        return player

    return open_it


def element(url):
    return f'<script src="{url}embed.js"></script><yukon-game id="mine" deal="2"></yukon-game>'


def assert_heard_and_obeyed(player):
    player.page.wait_for_selector("iframe")
    player.page.evaluate("new Promise((r) => heard[0] ? r() : addEventListener('yukon:deal', r))")
    play(player.page.frames[1], 1)
    player.page.evaluate("mine.undo()")
    player.page.frames[1].wait_for_selector("#btn-redo:enabled")
    player.pause()
    assert heard(player, 3, "type", "moves") == [("deal", 0), ("move", 1), ("move", 0)]


def test_a_server_with_no_folder_index_embeds_installs_and_plays_offline(
    hosting, open_article, files
):
    server = hosting(files, has_folder_index=False)
    player = open_article(element(server.url))
    assert_heard_and_obeyed(player)
    player.page.goto(server.url + json.loads(files["manifest.webmanifest"])["start_url"] + DEAL)
    player.until(CONTROLLED)
    server.status = 502
    player.page.reload()
    player.follow_hint()


def test_the_element_follows_a_redirect_to_another_origin(hosting, open_article, files):
    new = hosting(files)
    old = hosting({}, redirect=lambda path: new.url + path[1:])
    assert_heard_and_obeyed(open_article(element(old.url)))


def test_but_it_tells_nothing_to_an_origin_that_the_frame_goes_to_later(
    hosting, open_article, files
):
    script = """<script>window.told = []; onmessage = ({ data }) => told.push(data);
      for (const type of ['welcome', 'win'])
        parent.postMessage({ protocol: 'yukon-module', version: 1, type, detail: {} }, '*')
      </script>"""
    stranger = hosting({"index.html": script.encode()})
    player = open_article(element(hosting(files).url))
    heard(player, 1)
    frame = player.page.frames[1]
    frame.goto(stranger.url)
    player.page.evaluate("mine.undo()")
    player.pause()
    assert (frame.evaluate("told"), heard(player, 1, "type")) == ([], [("deal",)])


def test_the_element_copes_with_a_server_that_takes_index_html_off_urls(
    hosting, open_article, files
):
    moved = {f"games/{name}": files[name] for name in files} | {"games": files["index.html"]}
    server = hosting(moved, redirect=lambda path: "index.html" in path and "/games")
    server.types["/games"] = "text/html"
    assert_heard_and_obeyed(open_article(element(f"{server.url}games/")))


def test_the_element_works_under_the_articles_strict_policy(hosting, open_article, files):
    url = hosting(files).url
    player = open_article(element(url), headers={"Content-Security-Policy": STRICT.format(url)})
    player.page.wait_for_timeout(50)
    frame = player.page.frames[1]
    frame.wait_for_selector(".pile-key", state="attached")
    assert player.page.evaluate("getComputedStyle(mine).display") == "block"
    assert player.problems == []


def sandboxed(open_article, server):
    frame = f'<iframe sandbox="allow-scripts" src="{server.url}{DEAL}" width="500" height="600">'
    player = open_article(f"{frame}</iframe>")
    return player, player.page.frames[1]


def test_a_sandbox_with_cors_plays_and_needs_no_forms(hosting, open_article, files):
    server = hosting(files, headers={"Access-Control-Allow-Origin": "*"})
    _, frame = sandboxed(open_article, server)
    frame.wait_for_selector(".pile-key", state="attached")
    play(frame, 2)
    for number, submit in (("7", "#btn-number"), ("8", None)):
        frame.wait_for_timeout(400)
        frame.click("#btn-menu")
        frame.fill("#number-input", number)
        frame.click(submit) if submit else frame.press("#number-input", "Enter")
        frame.wait_for_selector(f"#deal-number:text-is('{number}')")
        assert frame.evaluate("__sol.game.moves") == 0
    assert (server.requests.count("/"), b"<form" in files["index.html"]) == (1, False)


def test_a_sandbox_without_cors_says_so(hosting, open_article, files):
    _, frame = sandboxed(open_article, hosting(files))
    frame.wait_for_selector("#not-loaded:has-text('Access-Control-Allow-Origin')")


def test_a_broken_page_in_a_sandbox_is_loaded_only_twice(hosting, open_article, files):
    broken = {name: files[name] for name in files if not name.endswith("main.js")}
    server = hosting(broken, headers={"Access-Control-Allow-Origin": "*"})
    _, frame = sandboxed(open_article, server)
    frame.wait_for_selector("#not-loaded:has-text('missing from the site')")
    assert server.requests.count("/") == 4


def test_a_page_opened_from_disk_says_so(new_player, files, tmp_path):
    write_files(tmp_path, files)
    player = new_player()
    player.page.goto((tmp_path / "index.html").as_uri())
    assert "file://" in player.trouble()


@pytest.mark.parametrize(
    ("habits", "cause"),
    [
        (
            {"headers": {"Content-Security-Policy": "require-trusted-types-for 'script'"}},
            "requires Trusted Types",
        ),
        ({"types": {"js": "text/plain"}}, "wrong Content-Type"),
    ],
)
def test_a_server_that_stops_the_page_is_named(hosting, new_player, files, habits, cause):
    player = new_player()
    player.page.goto(hosting(files, **habits).url, wait_until="commit")
    assert cause in player.trouble()


def test_a_game_that_throws_and_a_lost_connection_are_told_apart(hosting, new_player, files):
    [game] = [name for name in files if name.endswith("games/yukon.js")]
    server, player = hosting(files | {game: b"throw new Error('Oops')"}), new_player()
    player.page.goto(server.url, wait_until="commit")
    assert re.fullmatch(r"The game did not load. Reload the page.\s+Error: Oops", player.trouble())
    server.redirect = lambda _: server.requests.count("/") > 1 and server.close_connection_now()
    server.requests.clear()
    player.page.reload(wait_until="commit")
    assert "Check the connection" in player.trouble()


def test_a_failed_font_or_a_blocked_script_of_the_owners_stops_nothing(
    hosting, new_player, host, tmp_path
):
    own = {
        "b.css": b'@import "/gone.css";',
        "h.html": b"<script src=ads.js></script>",
        "ads.js": b"",
    }
    write_files(tmp_path, own | {"site.toml": b'css = "b.css"\nhead = "h.html"'})
    files = site_files(chosen_site(host, tmp_path / "site.toml"), host)
    server = hosting({name: files[name] for name in files if "ads" not in name})
    player = new_player("allow")
    player.page.goto(server.url + DEAL)
    player.follow_hint()
    player.until(CONTROLLED)
    assert player.ask("performance.getEntriesByType('navigation')[0].type") == "navigate"


def test_a_build_goes_through_git_on_windows_and_github_pages(yukon, hosting, new_player, tmp_path):
    yukon("new", "golf", "-o", tmp_path)
    own = {"_util.js": b"import './_lib/a b.mjs';\n", "_lib/a b.mjs": b"globalThis.found = 1;\n"}
    write_files(tmp_path, own)
    with (tmp_path / "golf.js").open("a") as module:
        module.write("import './_util.js?v=1';\n")
    build = ("build", "--module", tmp_path / "golf.js", "-o")
    yukon(*build, tmp_path / "site")
    commit_all(tmp_path / "site")
    git(tmp_path, "clone", "--quiet", "--config", "core.autocrlf=true", "site", "clone")
    before, cloned = read_folder(tmp_path / "site"), read_folder(tmp_path / "clone")
    changed = {name for name in cloned if name[:4] != ".git" and cloned[name] != before[name]}
    assert "sw.js" in changed and not any("/" in name for name in changed)

    server = hosting({name: cloned[name] for name in cloned if not re.search(r"(^|/)[_.]", name)})
    player = new_player("allow")
    player.page.goto(server.url)
    player.until(CONTROLLED)
    server.status = 503
    player.page.reload()
    assert player.ask("[game.meta.id, found]") == ["golf", 1]
    assert yukon(*build, tmp_path / "clone", "--check").returncode == 0
    assert yukon("build", "-o", tmp_path / "clone").returncode == 0


def test_serve_registers_no_worker(new_player):
    command = [sys.executable, "-m", "yukon_module", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            player = new_player("allow")
            player.page.goto(re.search(r"http://\S+", server.stdout.readline())[0] + DEAL)
            player.follow_hint()
            player.page.wait_for_load_state("networkidle")
            assert player.ask("navigator.serviceWorker.getRegistrations()") == []
            assert player.ask("caches.keys()") == []
        finally:
            server.terminate()
