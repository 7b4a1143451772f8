"""Several games and languages, a brand, and the example portal's article on another origin."""

from dataclasses import replace

import pytest

from support.articles import NO_STORAGE, SITE, heard, play
from support.known import NO_MOVE_DEAL
from support.playing import CONTROLLED, DEAL
from support.sites import folder_of, go_down
from yukon_module.generating.catalogue import languages, load_catalogue
from yukon_module.host.build import site_files

CUT_TEXT = """[...document.querySelectorAll('dt, button, label, th, #message, #dead-text')]
  .filter((each) => each.checkVisibility() && !each.closest('#table'))
  .filter((each) => {
    const text = document.createRange();
    text.selectNodeContents(each);
    const inner = text.getBoundingClientRect();
    const outer = (each.closest('#notice') ?? each).getBoundingClientRect();
    const isOver = inner.width > outer.width + 1 || inner.height > outer.height + 4;
    return isOver || outer.right > innerWidth || outer.left < 0;
  }).map((each) => each.textContent)"""


@pytest.fixture
def files(host):
    return site_files(SITE, host)


def test_the_brand_the_defaults_and_the_owners_texts_show(visit, files, host):
    title = "<b>Zoë & Co</b> {deal} </script>"
    files.update(site_files(replace(SITE, title=title, games=SITE.games[:1]), host))
    player = visit(DEAL)
    assert (player.page.title(), player.text("h1")) == (title, title)
    assert player.ask("getComputedStyle(board).backgroundColor") == "rgb(29, 58, 95)"
    assert player.ask("document.body.matches('.four-colours')")
    assert player.text("#win-title") == "Safely in port!"


def test_the_menu_switches_games_which_keep_their_saves_and_share_settings(visit, url):
    player = visit(DEAL)
    player.play_hints(2)
    player.page.click("#btn-sound")
    player.page.click("#btn-menu")
    with player.page.expect_navigation():
        player.page.select_option('[name="game"]', "russian")
    assert player.text("h1") == "Russian Solitaire · Harbour Games"
    assert player.page.get_attribute("#btn-sound", "aria-pressed") == "false"
    assert not player.ask("performance.getEntries().some(({ name }) => name.includes('twins'))")
    player.page.click("#btn-menu")
    player.page.click("#btn-share")
    assert player.page.input_value("#share-link").startswith(f"{url}?game=russian&deal=")
    player.page.goto(f"{url}{DEAL}&game=chess")
    assert (player.text("#hud-moves"), "chess" in player.message) == ("2", True)


def test_the_language_is_the_urls_else_the_players_else_the_browsers(visit, url):
    player = visit(DEAL, locale="de-AT")
    texts = "performance.getEntries().flatMap(({ name }) => name.match(/text.(\\w+)/)?.[1] ?? [])"
    assert (player.text("#btn-hint"), set(player.ask(texts))) == (
        load_catalogue("de").texts["hint"],
        {"de"},
    )
    player.page.click("#btn-menu")
    player.page.click('[data-opens="settings"]')
    player.page.select_option('[name="language"]', "en")
    player.until("document.querySelector('.pile-key').ariaLabel.startsWith('Column 1')")
    for query, lang in (("", "en"), ("?lang=de", "de")):
        player.page.goto(url + query)
        assert player.page.get_attribute("html", "lang") == lang


@pytest.mark.parametrize(
    ("offered", "locale", "chosen"),
    [
        ("en zh-Hant zh-Hans", "zh-CN", "zh-Hans"),
        ("en zh-Hant zh-Hans", "zh", "zh-Hans"),
        ("en zh-Hans zh-Hant", "zh-TW", "zh-Hant"),
        ("en zh-Hans zh-Hant", "zh-HK", "zh-Hant"),
        ("en zh-Hant", "zh-SG", "zh-Hant"),
        ("en es pt-BR", "pt-PT", "pt-BR"),
        ("de en", "nl", "de"),
    ],
)
def test_languages_match_by_script(visit, files, host, offered, locale, chosen):
    catalogues = [load_catalogue(tag) for tag in offered.split()]
    files.update(site_files(replace(SITE, games=SITE.games[:1], languages=catalogues), host))
    assert visit("?lang=not+a+tag", locale=locale).page.get_attribute("html", "lang") == chosen


def test_a_sites_url_is_its_canonical_link_in_each_language_and_is_shared(visit, files, host):
    address = "https://example.org/games/"
    files.update(site_files(replace(SITE, url=address), host))
    player = visit(f"{DEAL}&lang=de")
    assert player.page.get_attribute("[rel=canonical]", "href") == f"{address}?lang=de"
    player.page.click("#btn-menu")
    player.page.click("#btn-share")
    assert player.page.input_value("#share-link") == f"{address}?game=yukon&deal=2"


def test_only_the_language_in_use_is_kept_offline_and_a_site_can_drop_its_worker(
    visit, files, host
):
    player = visit("?lang=de", service_workers="allow")
    player.until(CONTROLLED)
    texts = f"{folder_of(files)}/js/text"
    kept = [player.ask(f"caches.match('{texts}/{it}.js').then(Boolean)") for it in ("de", "en")]
    assert kept == [True, False]
    go_down(files)
    for query in ("?lang=de", "?lang=en"):
        player.page.goto(player.page.url.partition("?")[0] + query)
        assert player.text("#btn-hint") == load_catalogue("de").texts["hint"]
    files.clear()
    files.update(site_files(replace(SITE, service_worker=False), host))
    player.page.reload()
    player.until("navigator.serviceWorker.getRegistration().then((found) => !found)")


@pytest.mark.parametrize("lang", languages())
def test_a_language_fits_the_smallest_page(visit, files, host, lang):
    catalogue = load_catalogue(lang)
    files.update(site_files(replace(SITE, languages=[catalogue]), host))
    player = visit(f"?deal={NO_MOVE_DEAL}", size=(348, 261))
    cut = player.ask(CUT_TEXT)
    for dialog in ("menu", "settings", "statistics", "win"):
        player.ask(f"document.getElementById('{dialog}').showModal()")
        cut += player.ask(CUT_TEXT)
        player.ask(f"document.getElementById('{dialog}').close()")
    player.page.goto(player.page.url.replace(str(NO_MOVE_DEAL), "103"))
    player.ask(
        """['C2', 'H10', 'C3', 'H11', 'H1', 'S10'].map((id) => game.cardById.get(`${id}_0`))
          .map((card) => game.tap(game.pileOf(card), game.pileOf(card).cards.indexOf(card)))"""
    )
    for button in ("hint", "restart"):
        player.page.click(f"#btn-{button}")
        cut += player.ask(CUT_TEXT)
    assert cut == []


def test_plurals_follow_the_language(visit, files, host):
    files.update(site_files(replace(SITE, languages=[load_catalogue("ru")]), host))
    forms = visit().ask(
        """[1, 2, 5, 21].map((count) =>
          game.session.words.say('undoMoves', { count }).replace(count, ''))"""
    )
    assert len(set(forms[:3])) == 3
    assert forms[3] == forms[0]


def test_the_example_article_follows_its_games_and_drives_the_bare_one(article):
    player, large, small = article(query=f"{DEAL}&game=yukon&utm_source=x&page=7")
    assert large.evaluate("__sol.game.seed") == 2 != small.evaluate("__sol.game.seed")
    assert small.evaluate("[table.clientWidth, table.clientHeight]") == [348, 261]
    # Just after a scroll, a busy Chromium may give a click to the frame that was at that point.
    player.page.locator('[data-does="hint"]').scroll_into_view_if_needed()
    player.page.press('[data-does="hint"]', "Enter")
    note, card = (
        small.locator(each).bounding_box() for each in ("#notice.is-showing", ".is-hinted")
    )
    assert (
        note["y"] > card["y"] + card["height"]
        or not card["x"] - note["width"] < note["x"] < card["x"] + card["width"]
        or note["y"] + note["height"] < card["y"]
    )
    play(large, 999)
    player.page.wait_for_function("news.textContent === 'Won yukon 2: 625 points.'")
    events = player.page.evaluate("heard")
    assert {tuple(event) for event in events} == {
        ("type", "game", "deal", "score", "moves", "seconds")
    }
    assert [event["type"] for event in events].count("win") == 1
    player.page.evaluate("scrollTo(0, 0)")
    large.click("#win-new")
    deal = large.evaluate("__sol.game.seed")
    player.page.wait_for_url(f"**deal={deal}*")
    large.click("#btn-menu")
    large.click("#btn-share")
    assert large.input_value("#share-link:visible") == (
        f"{player.address}?game=yukon&table=yukon%7E1&deal={deal}"
    )


def test_methods_wait_for_the_frame_and_work_without_storage(article):
    early = "addEventListener('DOMContentLoaded', () => setTimeout(() => window.mine?.newDeal(2)));"
    elements = f'<yukon-game id="mine" deal="{NO_MOVE_DEAL}" lang="de"></yukon-game>'
    player, frame = article(elements, "?deal=5", NO_STORAGE + early)
    assert heard(player, 3, "type", "deal") == [
        ("deal", NO_MOVE_DEAL),
        ("stuck", NO_MOVE_DEAL),
        ("deal", 2),
    ]
    play(frame, 1)
    player.page.evaluate("mine.undo()")
    assert heard(player, 5, "type", "moves")[3:] == [("move", 1), ("move", 0)]
    assert (frame.get_attribute("html", "lang"), player.page.url[-6:]) == ("de", "deal=5")


def test_two_tables_of_one_deal_do_not_interfere_and_strangers_are_ignored(article):
    player, first, second = article("<yukon-game></yukon-game>" * 2, DEAL)
    play(first, 2)
    play(second, 1)
    first.evaluate("postMessage({ protocol: 'yukon-module', version: 1, type: 'undo' }, '*')")
    player.page.evaluate(
        """document.querySelector('yukon-game').shadowRoot.lastChild.contentWindow
             .postMessage({ protocol: 'yukon-module', version: 2, type: 'undo' }, '*');
           postMessage({ protocol: 'yukon-module', version: 1, type: 'win', detail: {} }, '*')"""
    )
    player.pause()
    assert [frame.text_content("#hud-moves") for frame in (first, second)] == ["2", "1"]
    assert len(heard(player, 5, "type")) == 5


def test_a_swipe_scrolls_the_article_from_the_felt_but_not_from_a_card(article):
    player, frame = article('<yukon-game deal="2"></yukon-game><p style="height: 2000px">')
    scrolled = []
    for start in ('[data-id="C11_0"]', '[data-id="D13_0"]'):
        box = frame.locator(start).bounding_box()
        x, y = box["x"] + 20, box["y"] + (10 if "C11" in start else 250)
        player.touch("touchStart", (x, y))
        for step in range(1, 5):
            player.touch("touchMove", (x, y - 25 * step))
        player.touch("touchEnd")
        player.pause()
        scrolled.append(player.page.evaluate("scrollY") > 0)
    assert scrolled == [False, True]
