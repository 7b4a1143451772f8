import pytest

from support.known import FACE_UP_TRAP, read_table
from support.modules import board, run_with_module
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules, preset_names

FOLLOW_HINTS = """
    return given.seeds.map((first) => {
      const { seed, options } = chooseDeal('winnable', first);
      const game = new Yukon(seed, options).boot();
      const kind = game.session.kind;
      const seen = new Set();
      while (!game.won) {
        const { key } = game.session.position;
        const [hint] = game.hints();
        const tap = () => hint.pile ? game.tapEmpty(hint.pile) : game.tap(hint.from, hint.idx);
        if (seen.has(key) || !hint || !tap()) break;
        seen.add(key);
      }
      return { seed, kind, won: game.won, score: game.score };
    });
"""


def test_hints_win_winnable_deals_by_taps_and_never_repeat(either_host):
    games = run_with_module(either_host, FOLLOW_HINTS, seeds=list(range(1, 251)))
    assert {(game["kind"], game["won"], game["score"]) for game in games} == {
        ("winnable", True, 625)
    }


@pytest.mark.parametrize("preset", preset_names()[1:])
def test_hints_win_under_every_preset(host, preset):
    games = run_with_module(host, FOLLOW_HINTS, rules=load_rules(preset), seeds=list(range(1, 9)))
    assert {(game["kind"], game["won"]) for game in games} == {("winnable", True)}


def test_nearly_every_winnable_deal_can_come_up_and_no_lost_one(host):
    script = """
        const comesUp = (seed) => chooseDeal('winnable', seed).seed === seed;
        return given.seeds.filter(comesUp);
    """
    verdicts = {int(row["deal"]): row["verdict"] for row in read_table("verdicts.tsv")[:1500]}
    winnable = {deal for deal, verdict in verdicts.items() if verdict == "won"}
    admitted = set(run_with_module(host, script, seeds=list(verdicts)))
    assert admitted <= winnable
    assert len(admitted) >= 0.96 * len(winnable)


def test_a_line_that_does_not_win_earns_no_label(host):
    script = """
        const { seed, options: { line } } = chooseDeal('winnable', 1);
        const claims = [[seed, line], [seed + 1, line], [seed, line.slice(0, -2)], [seed, 'zz']];
        return claims.map(([seed, line]) =>
          new Yukon(seed, { kind: 'winnable', line }).boot().session.kind);
    """
    assert run_with_module(host, script) == ["winnable", "random", "random", "random"]


def test_after_a_losing_move_the_hint_says_how_far_to_undo(either_host):
    script = """
        const game = at(given.board);
        const messages = heard(game);
        game.tap(...find(game, '2H'));
        game.tap(...find(game, 'KH'));
        const answers = [game.hint(), game.hints(), game.deadEndReason() === messages[0]];
        game.undo();
        game.undo();
        return [messages[0], ...answers, Boolean(game.hint().to)];
    """
    message, *answers = run_with_module(either_host, script, board=board(FACE_UP_TRAP))
    assert "lost" in message
    assert "Undo 2 moves" in message
    assert answers == [{}, [], True, True]


def test_a_lost_deal_and_an_undecided_one_say_so(host):
    script = """
        return [95039, 636].map((deal) => {
          const game = new Yukon(deal).boot();
          const messages = heard(game);
          const { from, idx, to } = game.hint();
          return [messages[0], Boolean(to) && game.canDrop(from, idx, to)];
        });
    """
    (lost, has_move), (undecided, is_legal) = run_with_module(host, script)
    assert ("cannot be won" in lost, has_move) == (True, False)
    assert ("not known" in undecided, "A guess" in undecided, is_legal) == (True, True, True)


def test_rules_with_hardly_a_win_get_a_random_deal_that_says_so(host):
    script = """
        const { seed, options } = chooseDeal('winnable', 7);
        const { kind, kindText } = new Yukon(seed, options).boot().session;
        return [seed, kind, kindText];
    """
    rules = Rules(build="same-suit", face_down=(12,) * 4, face_up=(1,) * 4)
    seed, kind, text = run_with_module(host, script, rules=rules)
    assert (seed, kind) == (7, "random")
    assert "none with a win was found" in text
