"""Size, requests, embedding and offline play."""

import gzip
import json
import re
from pathlib import Path

from support.playing import CONTROLLED, DEAL
from support.sites import go_down, page_files
from yukon_module.game.rules import Rules


def test_the_page_is_light_and_has_only_text_files(files):
    assert sum(len(gzip.compress(content)) for content in files.values()) < 200_000
    assert {Path(name).suffix for name in files} == {
        "",
        ".css",
        ".html",
        ".js",
        ".json",
        ".svg",
        ".webmanifest",
    }
    [icon] = json.loads(files["manifest.webmanifest"])["icons"]
    assert files[icon["src"]].startswith(b"<svg")


def test_the_first_card_needs_at_most_70_kb(hosting, new_player, files):
    linked = re.findall(r'(?:href|src)="([^"?]+\.(?:js|css))', files["index.html"].decode())
    first = {name: files[name] for name in ("index.html", *linked)}
    assert sum(len(gzip.compress(content)) for content in first.values()) < 70_000
    # The other files never come.
    server = hosting(
        first,
        redirect=lambda path: (
            (path[1:].split("?")[0] or "index.html") not in first and server.wait(30)
        ),
    )
    player = new_player()
    player.page.goto(server.url, wait_until="commit")
    player.page.wait_for_selector(".card", state="attached", timeout=5000)


def test_nothing_is_requested_once_loaded(visit, url):
    player = visit(DEAL)
    player.page.wait_for_load_state("networkidle")
    loaded = player.ask("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert all(name.startswith(url) for name in loaded)
    requests = []
    player.page.context.on("request", lambda request: requests.append(request.url))
    player.follow_hint()
    for button in ("#btn-undo", "#btn-new", "#btn-hint", "#btn-menu", '[data-opens="help"]'):
        player.page.click(button)
    # The browser itself asks for the tab's icon again whenever the URL changes.
    assert [name for name in requests if not name.endswith("/icon.svg")] == []


def test_the_page_works_in_the_smallest_iframe(visit, files, url):
    frame = f'<iframe src="{url}{DEAL}" width="348" height="261"></iframe>'
    files["/article.html"] = f"<!doctype html>{frame}".encode()
    player = visit("../../article.html")
    inner = player.page.frames[1]
    boxes = inner.evaluate(
        """[...document.querySelectorAll('.card, .pile, #masthead button, #controls button')]
          .map((each) => each.getBoundingClientRect().toJSON())"""
    )
    assert len(boxes) == 52 + 11 + 10
    assert all(
        b["left"] >= 0 and b["top"] >= 0 and b["right"] <= 348 and b["bottom"] <= 261 for b in boxes
    )
    inner.tap("#btn-hint")
    card = inner.evaluate("(m => m.from.cards[m.idx].id)(__sol.game.session.hint?.move)")
    inner.tap(f'[data-id="{card}"]', position={"x": 9, "y": 4})
    assert inner.text_content("#hud-moves") == "1"


def test_it_is_installable_and_plays_offline_after_one_visit(visit, files):
    player = visit(DEAL, service_workers="allow")
    player.until(CONTROLLED)
    manifest = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    go_down(files)
    player.page.context.set_offline(True)
    player.page.reload()
    player.follow_hint()
    player.page.click("#btn-new")
    assert (player.text("#deal-kind"), len(player.page.workers)) == ("Winnable deal", 1)


def test_a_new_build_reaches_a_returning_player_and_others_are_left_alone(visit, files, host, url):
    player = visit(DEAL, service_workers="allow")
    player.until(CONTROLLED)
    [old_cache] = player.ask("caches.keys()")
    player.ask("caches.open('solitaire-1.0.5-10').then(() => 0)")
    files.update(page_files(Rules(name="Second", reveal_points=6), host))
    player.page.reload()
    assert (
        player.text("h1"),
        player.ask("game.constructor.parts.solver.rules.values.revealPoints"),
    ) == ("Second", 6)
    player.until(f"caches.has('{old_cache}').then((has) => !has)")
    assert "solitaire-1.0.5-10" in player.ask("caches.keys()")
    for text in ("one", "two"):
        files["neighbour.html"] = text.encode()
        player.page.goto(f"{url}neighbour.html")
        assert player.text("body") == text
    go_down(files)
    player.page.goto(url)
    assert player.text("h1") == "Second"


def test_an_awkward_name_stays_text_in_either_language(visit, files, host):
    name = 'Zoë\'s "Y" </title></script><img src=x> ${x} {{ 1 }} &amp;\nnext'
    files.update(page_files(Rules(name=name), host, "zh-Hant"))
    player = visit(DEAL)
    assert (player.text("h1"), player.page.locator("img").count()) == (name, 0)
    assert player.text("#btn-hint") == "提示"
    assert json.loads(files["manifest.webmanifest"])["name"] == name
