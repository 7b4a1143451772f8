"""Grades, the daily deal and review, on the page."""

import json

import pytest

from support.playing import BLANK, DEAL, MISTAKE, NEAR_WIN
from support.sites import page_files
from yukon_module.errors import YukonError
from yukon_module.game.rules import Rules
from yukon_module.solving.links import read_game

LINK = f"?deal=7&moves={MISTAKE}"
NO_WORKER = "delete window.Worker"
BETTER = "Move 10, 3♠→home, was a mistake. Better: Move 2♥ onto 3♠. That turns a card in column 5."


def from_menu(player, selector):
    player.page.keyboard.press("m")
    player.page.click(selector)


def reviewing(player):
    player.page.wait_for_selector("#review-show:enabled")
    return player.text("#review-text").replace("\ufe0e", ""), player.text("#review-count")


def on_day(player, url, date):
    player.page.clock.set_fixed_time(f"{date}T23:30:00")
    player.page.goto(f"{url}?deal=daily")
    wait_for_daily(player)


def wait_for_daily(player):
    """On a busy machine, another deal stands in for it at first."""
    player.page.wait_for_selector("#table.has-aids")
    player.until("game.options.daily")


def test_a_no_luck_deal_comes_at_once_lasts_and_is_counted_apart(visit):
    player = visit(DEAL)
    player.page.click("#btn-deals")
    assert "every fair hint" in player.page.inner_text("#new-game")
    player.page.click('[data-kind="no-luck"]')
    assert player.page.is_checked('[name="fairHints"]')
    player.pause()
    player.page.click("#btn-hint")
    player.until("game.session.hint?.move")
    player.follow_hint()
    player.page.reload()
    assert player.text("#deal-kind") == "No-luck deal"
    assert [player.figures(kind, "played") for kind in ("no-luck", "winnable")] == [[1], [0]]


def test_a_grade_is_dealt_at_once_lasts_and_is_counted_apart(visit, url):
    player = visit(DEAL)
    from_menu(player, "#btn-grade")
    player.until("document.getElementById('grade-note').textContent.includes('This deal is')")
    player.page.click("#btn-new-game")
    player.page.click('[data-kind="easy"]')
    assert player.text("#deal-kind") == "Easy deal"
    player.until("Object.keys(localStorage).some((key) => key.includes('next easy'))")
    [spare] = player.ask("Object.entries(localStorage).filter(([key]) => key.includes('next'))")
    player.page.goto(url)
    assert (player.text("#deal-kind"), player.ask("game.seed")) == (
        "Easy deal",
        json.loads(spare[1])["seed"],
    )
    player.follow_hint()
    player.page.reload()
    assert [player.figures(kind, "played") for kind in ("easy", "winnable")] == [[1], [0]]


def test_the_daily_deal_follows_the_date_and_its_wins_make_a_streak(visit, url):
    player, seeds = visit(DEAL), []
    for date in ("2026-12-31", "2027-01-01"):
        on_day(player, url, date)
        seeds.append(player.ask("game.seed"))
        assert player.text("#deal-kind") == f"Daily deal, {date}"
        player.play_hints()
        assert player.page.url == f"{url}?deal=daily"
    for date, streak in (("2027-01-02", "2 days"), ("2027-01-03", "0 days")):
        on_day(player, url, date)
        from_menu(player, "#btn-daily")
        player.page.wait_for_selector("#daily[open]")
        assert player.text("#daily-streak") == f"Streak: {streak}"
    assert player.page.is_disabled('[data-date="2027-01-04"]')
    player.page.click("#month-earlier")
    player.page.get_by_role("button", name="December 31, 2026, won").click()
    player.until(f"game.seed === {seeds[0]} && game.won")
    assert seeds[0] != seeds[1]


def test_a_link_shows_the_mistake_and_leaves_the_readers_figures_alone(visit, url):
    player = visit("?deal=7")
    player.follow_hint()
    own = player.state
    player.page.goto(f"{url}{BLANK}")
    player.page.goto(url + LINK)
    assert reviewing(player) == (BETTER, "9/12")
    assert player.marked("is-hinted") == {"H2_0"}
    player.page.keyboard.press("n")
    player.page.click("#review-next")
    assert reviewing(player) == ("This position is lost.", "10/12")
    player.page.click("#review-key")
    player.page.click("#review-play")
    assert player.text("#deal-kind") == "Practice: not counted"
    assert player.marked("is-hinted") == {"H2_0"}
    player.play_hints()
    assert player.text("#win-title") == "Practice over: not counted"
    assert player.figures("numbered", "played", "wins") == [1, 0]
    player.page.goto(f"{url}{BLANK}")
    player.page.goto(f"{url}?deal=7")
    assert player.state == own


def test_ones_own_game_goes_on_from_any_point_and_can_be_shared(visit, url, yukon):
    player = visit(LINK, script=NO_WORKER)
    reviewing(player)
    player.page.locator("#review-slider").fill("12")
    player.page.click("#review-play")
    actions = player.ask("game.actions")
    player.page.goto(f"{url}{BLANK}")
    player.page.goto(f"{url}?deal=7")
    player.ask(f"{json.dumps(actions)}.forEach((action) => game.applyAction(action))")
    from_menu(player, "#btn-review")
    assert reviewing(player) == (BETTER, "9/12")
    player.page.click("#review-share")
    assert player.page.input_value("#share-link") == url + LINK
    player.page.keyboard.press("Escape")
    player.page.click("#review-play")
    player.page.reload()
    assert player.text("#hud-moves") == "9"
    for _ in range(3):
        player.page.click("#btn-redo")
    assert (player.ask("game.actions"), player.figures("numbered", "played")) == (actions, [1])
    assert "Before the restart · 12 moves" in player.saved_games()


def test_show_me_plays_a_win_from_before_the_mistake(visit):
    player = visit(LINK)
    reviewing(player)
    player.page.click("#review-show")
    player.until("document.getElementById('review-count').textContent.startsWith('10/')")
    assert player.text("#review-text").endswith("It leaves the game’s own moves at move 10.")
    player.page.locator("#review-slider").press("End")
    assert (
        player.page.is_disabled("#review-play") and player.page.locator(".card.down").count() == 0
    )
    player.page.click("#review-close")
    assert (player.ask("game.moves"), player.screen_matches_state()) == (0, True)


def test_a_win_offers_a_review_whose_replay_is_not_counted_again(visit):
    player = visit(DEAL)
    player.play_hints()
    player.page.click("#win-review")
    assert reviewing(player)[0].startswith("Won")
    player.page.keyboard.press("ArrowLeft")
    player.page.click("#review-play")
    player.until("game.won")
    assert player.figures("numbered", "played", "wins", "streak") == [1, 1, 1]


def test_a_bad_link_names_its_move_and_a_game_without_a_record_says_so(visit):
    player = visit("?deal=7&moves=ASF-<b>9-7C3")
    assert reviewing(player) == (
        "Move 2 of this link, “<b>9”, cannot be played, so the review ends before it.",
        "0/1",
    )
    player.page.keyboard.press("Escape")
    player.load(NEAR_WIN)
    player.ask("game.logComplete = false")
    from_menu(player, "#btn-review")
    player.until("document.getElementById('message').textContent.includes('not recorded')")


def test_copying_show_me_is_help_and_sets_no_best_and_share_gives_ones_own_moves(visit, url):
    player = visit(DEAL)
    player.play_hints(2)
    from_menu(player, "#btn-review")
    reviewing(player)
    player.page.click("#review-show")
    player.until("document.getElementById('review-text').textContent.includes('one way')")
    player.page.click("#review-share")
    assert player.page.input_value("#share-link").partition("moves=")[2].count("-") == 1
    for _ in range(2):
        player.page.keyboard.press("Escape")
    player.play_hints()
    assert player.figures("numbered", "wins", "unaidedWins", "bestTime") == [1, 0, "–"]


def test_closing_a_friends_review_returns_to_ones_own_game(visit, url):
    player = visit(DEAL)
    player.play_hints(3)
    own = player.state
    reader = visit(LINK, beside=player)
    reviewing(reader)
    reader.page.click("#review-close")
    assert (reader.state, reader.page.url) == (own, url + DEAL)


def test_a_daily_deal_outlasts_midnight_and_its_link_reaches_the_calendar(visit, url):
    player = visit(DEAL)
    on_day(player, url, "2026-12-30")
    player.play_hints(3)
    state, number = player.state, player.text("#deal-number")
    from_menu(player, "#btn-share")
    link = player.page.input_value("#share-link")
    on_day(player, url, "2026-12-31")
    assert (player.state, player.message) == (state, "There is a new daily deal.")
    player.page.click("#btn-offer")
    player.until("document.getElementById('deal-kind').textContent.endsWith('12-31')")

    for address in (link, f"{url}?deal={number}"):
        friend = visit(BLANK)
        friend.page.clock.set_fixed_time("2026-12-31T09:00:00")
        friend.page.goto(address)
        wait_for_daily(friend)
        assert friend.text("#deal-kind") == "Daily deal, 2026-12-30"
        friend.play_hints()
        assert friend.figures("daily", "played", "wins", "streak") == [1, 1, 1]
        from_menu(friend, "#btn-daily")
        friend.page.wait_for_selector("#daily[open]")
        assert friend.text("#daily-streak") == "Streak: 1 day"


def test_a_review_link_made_under_other_rules_says_so(visit, files, host, url):
    files.update(page_files(Rules(empty="any"), host))
    player = visit(f"?deal=7&moves={MISTAKE}")
    player.page.click("#review-share")
    link = player.page.input_value("#share-link")
    assert read_game(link, Rules(empty="any")).link(url) == link

    files.update(page_files(Rules(build="same-suit"), host))
    for address, said in (
        (link, "This link was made under other rules"),
        (link.partition("&rules=")[0], "do not allow move 2 of this link. It was made under other"),
    ):
        player.page.goto(address)
        player.page.wait_for_selector(f"#review-text:has-text('{said}')")
    with pytest.raises(YukonError, match="made under other rules than Yukon's"):
        read_game(link, Rules())
    assert read_game(link, None).rules.id == "relaxed-yukon"


def test_where_wins_are_rare_the_table_comes_before_the_daily_deal(visit, files, host):
    rules = Rules("rare", "Rare", (13,) * 4, (13,) * 4, decks=2, goal="runs-in-place")
    files.clear()
    files.update(page_files(rules, host))
    player = visit("?deal=daily")
    player.page.wait_for_selector("#message:has-text('Looking for')")
    player.page.reload()
    player.page.wait_for_selector("#message:has-text('Looking for')")
    player.page.click("#btn-menu")
    player.page.wait_for_selector("#menu[open]")
    player.page.keyboard.press("Escape")
    player.page.wait_for_selector("#message:has-text('not been found yet')", timeout=60_000)
    assert (player.text("#btn-offer"), player.problems) == ("Look longer", [])


def test_the_review_of_a_lost_deal_gives_a_short_reason(visit):
    player = visit("?deal=105", size=(348, 261))
    from_menu(player, "#btn-review")
    player.page.wait_for_selector("#review-text:has-text('lies on')")
    text = player.text("#review-text").replace("\ufe0e", "")
    assert text.endswith("4♥ lies on A♥, 5♠, and 5♣. So 4♥ can never be played.")
    assert player.page.locator("#review-text").bounding_box()["y"] >= 0
