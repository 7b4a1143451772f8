"""The order of the tests, and which of them `make test-quick` runs."""

from collections import Counter

SLOW = (
    "solving/test_pruning.py",
    "::test_any_rules_",
    "::test_a_parser_takes_linear_time",
    "::test_an_exhaustion_is_refused",
    "::test_the_reference_solver_agrees",
    "::test_both_solvers_agree",
    "-full]",
    "::test_the_fast_solver_decides",
    "::test_pruning_keeps",
    "::test_every_plain_module",
    "::test_take_back_and_ten_columns",
    "::test_another_yukon",
    "::test_a_copy_of_the_host_passes",
    "::test_depth_plays_more_games",
    "::test_numbering_and_scoring",
    "::test_a_game_that_is_never_won",
    "::test_from_a_cached_site",
    "::test_after_a_kill",
    "::test_axe_finds_nothing",
    "::test_fifty_fast_undos",
    "::test_a_new_game_fits",
    "::test_yukons_grades_are",
    "checking/test_fit.py",
    "::test_the_hosts_own_games_are_won",
    "::test_the_valid_modules_keep",
    "::test_games_of_other_shapes",
    "::test_a_failure_that_is_declared",
    "::test_what_a_game_may_mean",
    "::test_fit_says_so_too",
    "checking/test_machine.py",
    "checking/test_options.py",
    "host/test_updates.py",
    "host/test_record.py",
    "::test_compare_",
    "page/test_brands.py",
    "page/test_coach.py",
    "page/test_portal.py",
    "page/test_republishing.py",
    "project/test_packaging.py",
    "project/test_oldest_node.py",
    "::test_the_openings_have",
    "::test_any_players_csv",
    "::test_the_fair_player_wins_more",
    "::test_a_game_that_is_seldom_won",
    "::test_a_fair_hint_that_has_promised",
    "::test_the_losses_that_no_other_solver",
    "::test_a_proof_is_refused",
    "::test_microsofts_deal",
    "::test_a_game_with_a_reserve_sequences",
    "::test_a_game_is_won_by_keyboard",
    "::test_a_forgotten_stock",
    "::test_every_preset_passes",
    "::test_a_winnable_deal_is_won_by_hints",
    "::test_otherwise_the_player_is_told",
    "::test_mounting_again",
    "::test_touch_and_mouse_make",
    "::test_collect_leaves_no_safe",
    "::test_random_games_of_yukon",
    "::test_no_win_is_a_warning",
    "::test_setting_the_game",
    "::test_the_page_plays_offline_without",
    "::test_listed_deals_have",
    "::test_fair_hints_win",
)
"""Parts of the ids of slow tests, the slowest first."""
BROWSER_TESTS_PER_FILE = 1


def _rank(item):
    return next((rank for rank, part in enumerate(SLOW) if part in item.nodeid), len(SLOW))


def slowest_first(items):
    """So that no worker is left with a long test when the others have finished."""
    return sorted(items, key=_rank)


def quick(items):
    """The first case of each test that is not slow. In a browser, only the first of each file."""
    firsts, in_browser = {}, Counter()
    for item in items:
        if _rank(item) < len(SLOW) or item.function in firsts:
            continue
        in_browser[item.path] += "browser" in item.fixturenames
        if "browser" not in item.fixturenames or in_browser[item.path] <= BROWSER_TESTS_PER_FILE:
            firsts[item.function] = item
    return list(firsts.values())
