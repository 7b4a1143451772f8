"""<yukon-game> keeps its game, keeps apart from other tables, and leaks nothing."""

import pytest

from support.articles import NO_STORAGE, SITE, play
from support.playing import MISTAKE
from yukon_module.host.build import site_files

ONE = '<yukon-game id="mine" {}></yukon-game><p style="height: 4000px">'
SKIP_AN_HOUR = """{ const now = performance.now.bind(performance);
  performance.now = () => now() + 3600000; 0 }"""
FRAME_HAS_NO_STORAGE = f"if (window !== parent) {{ {NO_STORAGE} }}"


@pytest.fixture
def files(host):
    return site_files(SITE, host)


def frames_after(player, action, count=1):
    """Each table's frame, once that many have dealt since the action, a script or a function."""
    if isinstance(action, str):
        player.page.evaluate(f"{{ heard.length = 0; {action}; 0 }}")
    else:
        action()
    player.page.wait_for_function(f"heard.filter((each) => each.type === 'deal').length >= {count}")
    return [each.content_frame() for each in player.page.locator("iframe").element_handles()]


def in_play(frame):
    return frame.evaluate("(game => [game.meta.id, game.seed, game.actions.length])(__sol.game)")


def shared_link(frame):
    frame.evaluate(
        "for (const id of ['menu', 'share']) document.getElementById(`btn-${id}`).click()"
    )
    link = frame.locator("#share-link:visible").input_value()
    frame.evaluate("document.querySelector('#menu [data-close]').click()")
    return link


@pytest.mark.parametrize("script", ["", NO_STORAGE])
def test_mounting_again_and_other_attributes_keep_the_game(article, script):
    player, frame = article(ONE.format('deal="2"'), script=script)
    [frame] = frames_after(player, "window.table = mine; mine.newDeal()")
    play(frame, 2)
    player.page.wait_for_function("heard.length === 3")
    game = in_play(frame)
    for change in (
        "table.remove(); document.body.prepend(table)",
        "table.lang = 'de'",
        "table.toggleAttribute('bare')",
        "table.replaceWith(table = table.cloneNode())",
    ):
        [frame] = frames_after(player, change)
        assert in_play(frame) == game
    [frame] = frames_after(player, "table.remove(); table.undo(); document.body.prepend(table)")
    frame.wait_for_selector("#hud-moves:text-is('1')", state="attached")


def test_setting_the_game_works_with_sync_url_and_its_link_opens_that_game(article):
    player, frame = article(ONE.format('game="yukon" sync-url'), "?deal=2")
    play(frame, 1)
    [frame] = frames_after(player, "mine.setAttribute('game', 'russian')")
    russian = in_play(frame)
    assert (russian[0], russian[1] != 2) == ("russian", True)
    [frame] = frames_after(player, "mine.setAttribute('game', 'yukon')")
    assert in_play(frame) == ["yukon", 2, 1]
    frames_after(player, "mine.setAttribute('game', 'russian')")
    [frame] = frames_after(player, player.page.reload)
    assert in_play(frame) == russian


@pytest.mark.parametrize("synced", [0, 1])
def test_tables_keep_their_own_games_whichever_has_sync_url(article, synced):
    tables = [f"<yukon-game {'sync-url' * (index == synced)}></yukon-game>" for index in (0, 1)]
    player, *frames = article("".join(tables), "?deal=2")
    assert [in_play(frame)[1] == 2 for frame in frames] == [synced == 0, synced == 1]
    for moves, frame in enumerate(frames, 1):
        play(frame, moves)
    player.page.wait_for_function("heard.length === 5")
    games = [in_play(frame) for frame in frames]
    assert [in_play(each) for each in frames_after(player, player.page.reload, 2)] == games
    for frame in frames_after(player, lambda: player.page.goto(player.address + "?x"), 2):
        frame.evaluate("document.getElementById('btn-menu').click()")
        assert frame.locator("#saved-list [data-deal]").count() == 1


def test_tables_that_change_places_keep_their_saves(article):
    player, *frames = article(
        '<yukon-game id="a" deal="2"></yukon-game><yukon-game id="b" deal="2">'
    )
    for moves, frame in enumerate(frames, 1):
        play(frame, moves)
    player.page.wait_for_function("heard.length === 5")
    frames = frames_after(player, "a.before(b); b.after(a)", 2)
    assert [in_play(frame)[2] for frame in frames] == [2, 1]


def test_a_shared_link_opens_on_its_own_table_even_with_a_deal_attribute(article):
    player, _, second = article('<yukon-game sync-url></yukon-game><yukon-game id="b" deal="5">')
    frames_after(player, "b.newDeal(7)")
    link = f"{shared_link(second)}&moves={MISTAKE}"
    first, second = frames_after(player, lambda: player.page.goto(link), 2)
    second.wait_for_selector("#review-count:has-text('/12')")
    assert (in_play(first)[1] != 7, first.locator("#review-count").count()) == (True, 0)


def test_share_keeps_only_what_names_the_page_at_the_moment_it_is_pressed(article):
    elements = ONE.format('game="yukon" share-params="story"')
    player, frame = article(elements, "?deal=2&email=a@b.example&p=4&story=9#access_token=x")
    assert shared_link(frame) == f"{player.address}?p=4&story=9&deal=2"
    player.page.evaluate("history.pushState(0, '', '/later?token=x#/games/yukon?token=x&id=3')")
    assert shared_link(frame) == f"{player.address}later?deal=2#/games/yukon?id=3"
    canonical = '<link rel="canonical" href="https://example.org/a?b=1">'
    player.page.evaluate(f"document.head.insertAdjacentHTML('beforeend', '{canonical}')")
    assert shared_link(frame) == "https://example.org/a?b=1&deal=2"


@pytest.mark.parametrize(
    "tag", ['<yukon-game deal="2">', '<iframe src="games/?deal=2" height=400>']
)
def test_a_click_on_a_card_gives_the_frame_the_keys(article, tag):
    player, frame = article(f'<p style="position: absolute; height: 4000px"></p>{tag}')
    frame.wait_for_selector("#table.has-aids")
    play(frame, 1)
    frame.locator(".card.down").first.click(position={"x": 9, "y": 1}, force=True)
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("u")
    assert frame.text_content("#hud-moves") == "0"
    player.page.keyboard.press("Space")
    player.pause()
    assert player.page.evaluate("scrollY") == 0


@pytest.mark.parametrize(
    ("hide", "show"),
    [
        ("scrollTo(0, 3000)", "scrollTo(0, 0)"),
        ("mine.hidden = true", "mine.hidden = false"),
        ("mine.style.visibility = 'hidden'", "mine.style.visibility = ''"),
    ],
)
def test_the_clock_stops_while_the_table_cannot_be_seen(article, hide, show):
    player, frame = article(ONE.format('deal="2"'))
    play(frame, 1)
    saved = "localStorage['yukon-module.yukon.record.2']"
    before = frame.evaluate(saved)
    player.page.evaluate(hide)
    for _ in range(200):  # A pause saves the time.
        if frame.evaluate(saved) == before:
            player.page.wait_for_timeout(25)
    frame.evaluate(SKIP_AN_HOUR)
    player.page.evaluate(show)
    frame.wait_for_selector("#hud-time:text-matches('^0:0[2-9]')")


def test_the_articles_storage_brings_back_what_the_frames_has_lost(article):
    player, frame = article(ONE.format('deal="2"'))
    play(frame, 3)
    frame.click("#btn-sound")
    player.page.wait_for_function("Object.keys(localStorage).some((key) => /settings/.test(key))")
    frame.evaluate("localStorage.clear()")
    [frame] = frames_after(player, lambda: player.page.goto(player.address + "?again"))
    assert in_play(frame) == ["yukon", 2, 3]
    assert frame.get_attribute("#btn-sound", "aria-pressed") == "false"


def test_two_tables_with_no_storage_of_their_own_both_save_in_the_article(article):
    elements = '<yukon-game deal="2"></yukon-game>' * 2
    player, *frames = article(elements, script=FRAME_HAS_NO_STORAGE)
    for moves, frame in enumerate(frames, 1):
        play(frame, moves)
    player.pause()
    assert [frame.text_content("#message") for frame in frames] == ["", ""]
    frames = frames_after(player, lambda: player.page.goto(player.address + "?again"), 2)
    assert [in_play(frame)[2] for frame in frames] == [1, 2]


def test_a_table_that_mounts_late_keeps_its_save_and_its_link(article):
    late = """document.body.insertAdjacentHTML('beforeend', '<yukon-game id="b" deal="2">')"""
    player, _ = article('<yukon-game id="a" deal="2"></yukon-game>')
    _, second = frames_after(player, late)
    play(second, 6)
    for query, expected in (("?again", [2, 6]), ("?table=b~1&deal=7", [7, 0])):
        frames_after(player, lambda query=query: player.page.goto(player.address + query))
        frames = frames_after(player, late)
        assert [in_play(frame)[1:] for frame in frames] == [[2, 0], expected]


def test_an_articles_link_brings_its_rules_mark_to_the_table(article):
    _, frame = article("<yukon-game></yukon-game>", "?deal=7&moves=ASF&rules=abcdef")
    frame.wait_for_selector("#review-text:has-text('made under other rules')")
