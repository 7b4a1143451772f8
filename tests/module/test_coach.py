"""The fair player, grades, the daily deal and review, in the generated module."""

import pytest

from support.modules import board, run_with_module
from yukon_module.generating.graded_deals import graded_deals
from yukon_module.generating.rules_file import load_rules, parse_rules, preset_names
from yukon_module.generating.training import nearest_preset

TOOLS = """
    const paths = ['rules/deal', 'rules/moves', 'rules/position', 'advice/dealing', 'advice/daily',
      'advice/grades', 'advice/review', 'advice/fair/hint', 'advice/fair/view',
      'advice/known-wins'];
    const all = await Promise.all(paths.map((path) => runtime(`${path}.js`)));
    const { deal, shuffle, mulberry32, parseLine, isLegal, legalMoves, play, playInPlace,
      finish, dailyDeal, gradeOf, isOfKind, review, fairHint, viewOf, KnownWins,
    } = Object.assign({}, ...all);
    const promised = new KnownWins();
    const { solver } = Yukon.parts;
    const coach = await loadCoach();
    const dealt = (number) => solver.rules.positionOf(deal(solver.rules, number));
    const fairGame = (number, chosen = () => ({ fairHints: true })) => {
      const game = new Yukon(number).boot();
      game.session.thinkAhead(new AbortController().signal, chosen);
      return game;
    };
    const told = async (game) => {
      while (game.session.advise().isThinking) await new Promise((done) => setTimeout(done));
      return game.session.hint;
    };
"""


def run(host, script, **given):
    return run_with_module(host, TOOLS + script, **given)


@pytest.mark.parametrize("preset", preset_names())
def test_fair_hints_are_legal_never_circle_and_name_only_cards_in_sight(host, preset):
    script = """
        const faults = [];
        let moves = 0;
        for (const number of [1, 2, 3]) {
          const [position, seen] = [dealt(number), new Set()];
          for (let hint; (hint = fairHint(coach, viewOf(position), promised, 100)); moves++) {
            const { move, reason } = hint;
            const isNew = seen.size < seen.add(position.key).size;
            if (!isNew || !isLegal(position, move) || position.isHidden[reason.card]) {
              return [[number, hint], moves];
            }
            playInPlace(position, move);
          }
        }
        return [faults, moves];
    """
    faults, moves = run(host, script, rules=load_rules(preset))
    assert (faults, moves > 5) == ([], True)


def test_positions_that_look_alike_get_the_same_words(host):
    script = """
        const [game, random, pairs] = [fairGame(8), mulberry32(1), []];
        for (let hint; pairs.length < 25 && (hint = await told(game)).move; ) {
          const snap = game.snapshot();
          const hidden = shuffle(snap.p.flat().filter((name) => name[0] === '-'), random);
          const p = snap.p.map((pile) => pile.map((name) => name[0] === '-' ? hidden.pop() : name));
          const twin = fairGame(8);
          twin.restore({ ...snap, p });
          pairs.push([hint.text, (await told(twin)).text]);
          game.drop(hint.move.from, hint.move.idx, hint.move.to);
        }
        return pairs;
    """
    pairs = run(host, script)
    assert [first for first, _ in pairs] == [second for _, second in pairs]
    assert any("can move, and turns a card in column" in text for text, _ in pairs)


def test_no_search_of_the_hidden_cards_runs_beside_fair_hints(host):
    script = """
        const asked = [];
        const { worker } = Yukon.parts;
        const ask = worker.ask.bind(worker);
        worker.ask = (name, it) => (name === 'study' && asked.push(it.length), ask(name, it));
        const choices = { fairHints: true };
        const game = fairGame(2, () => choices);
        const { move } = await told(game);
        game.drop(move.from, move.idx, move.to);
        choices.fairHints = false;
        game.session.followChoices();
        return asked;
    """
    assert run(host, script) == [0, 0, 2]


@pytest.mark.parametrize(
    ("position", "text"),
    [
        ("-QH KS | JH KH", "Move K♠ to an empty column. That turns a card in column 1."),
        ("KS QS | KH", "Move Q♠ to its foundation. No card can still need it."),
    ],
)
def test_a_fair_hint_gives_its_reason(host, position, text):
    script = "const game = fairGame(1); loadBoard(game, given.at); return (await told(game)).text;"
    assert run(host, script, at=board(position)).replace("\ufe0e", "") == text


def test_the_fair_player_wins_more_than_the_baselines_four_deals_in_ten(yukon):
    result = yukon("survey", "1-60", "--player", "fair", "--nodes", 100, "--jobs", 1)
    assert int(result.stdout.split("won")[1].split()[0]) >= 28


def test_the_fair_player_looks_past_its_nearest_move_where_shifts_are_too_many_to_list(host):
    """The only move at hand here is 5♣ onto 4♥, which loses."""
    text = (
        "9H 8S 7D 6S 7H 8H 7S | 5C | TD 9S 8D 9C TH JC | KC | "
        "-6D -6H 2D AC 2H 3S 4S 3D 2S 3H 2C 7C TS JH QS JD TC 9D | "
        "KD QC KH 5H 6C 5D JS QH KS QD | -4D -8C -3C -4C 5S 4H"
    )
    script = """
        const game = fairGame(1);
        loadBoard(game, given.at);
        const { position } = game.session;
        const { move } = fairHint(coach, viewOf(position), promised);
        return solver.search(play(position, move).board).run(20000);
    """
    rules = load_rules("roslin")
    assert run(host, script, rules=rules, at=board(text, rules)) == "won"


@pytest.mark.parametrize("preset", preset_names())
def test_listed_deals_have_their_grades_and_are_dealt_at_once(host, preset):
    script = """
        return Object.entries(Yukon.parts.gradedDeals).map(([grade, list]) => {
          const found = list.flatMap((_, index) => {
            const { seed, options } = chooseDeal(grade, index);
            const isRight = finish(isOfKind(coach, grade, deal(solver.rules, seed)));
            return [new Yukon(seed, options).boot().session.kind, isRight && grade];
          });
          const instead = () => chooseDeal(grade, 1).options.insteadOfGrade;
          return [grade, list.length > 0 ? [...new Set(found)] : [instead()]];
        });
    """
    lists = graded_deals(rules := load_rules(preset))
    expected = [[grade, [grade if deals else "tooFew"]] for grade, deals in lists.items()]
    assert (len(lists), run(host, script, rules=rules)) == (4, expected)


def test_other_rules_get_a_grade_once_it_is_prepared_and_say_so_until_then(host, tmp_path):
    (path := tmp_path / "mine.toml").write_text("[deal]\nface_down = [1,1,2,3,4,5,5]\n")
    script = """
        const next = () => new Yukon(...Object.values(chooseDeal('hard', 1))).boot();
        const early = next().session.kindText;
        await Yukon.parts.worker.prepareGraded('hard');
        const game = next();
        return [early, game.session.kindText, finish(gradeOf(coach, game.seed))];
    """
    expected = ["Winnable deal: none of that kind was ready yet", "Hard deal", "hard"]
    assert run(host, script, rules=load_rules(path)) == expected


@pytest.mark.parametrize("preset", ["yukon", "wasp", "australian", "russian-cell"])
def test_fair_hints_win_a_no_luck_deal_whichever_empty_column_is_taken(host, preset):
    script = """
        await Yukon.parts.worker.prepareGraded('no-luck');
        const { seed, options } = chooseDeal('no-luck', 1);
        const game = new Yukon(seed, options).boot();
        const { session } = game;
        session.thinkAhead(new AbortController().signal, () => ({ fairHints: true }));
        for (let move; !game.won && (move = (await told(game)).move); ) {
          const isAnyEmpty = game.tableau.includes(move.to) && !session.position.namedColumns;
          const to = isAnyEmpty && move.to.empty && game.tableau.findLast((pile) => pile.empty);
          session.piles.perform(game, { ...move, to: to || move.to });
        }
        return [session.kind, game.won];
    """
    assert run(host, "Math.random = mulberry32(1);" + script, rules=load_rules(preset)) == [
        "no-luck",
        True,
    ]


def test_another_coachs_promise_is_not_passed_on(host):
    script = """
        const stored = new Map();
        globalThis.localStorage = { getItem: (key) => stored.get(key),
          setItem: (key, text) => stored.set(key, text), removeItem: (key) => stored.delete(key) };
        const { worker } = Yukon.parts;
        await worker.prepareGraded('hard');
        const { seed, options } = chooseDeal('no-luck', 1);
        const laterWith = (mark) => {
          const [[key, text]] = stored;
          const client = new worker.constructor(worker.url, solver, worker.loadTraining, mark);
          const deal = client.takeGraded('hard');
          stored.set(key, text);
          return [Boolean(deal), new Yukon(seed, { ...options, wonBy: mark }).boot().session.kind];
        };
        return [laterWith(worker.coachMark), laterWith('other')];
    """
    assert run(host, script) == [[True, "no-luck"], [False, "winnable"]]


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        *((f'base = "{name}"\nscore.reveal = 1', name) for name in preset_names()),
        ("deal.face_down = [1, 1, 2, 3, 4, 5, 5]", "yukon"),
        ('base = "australian"\nstock.passes = "unlimited"', "canberra"),
        ('base = "russian"\ncells.count = 4', "russian-cell"),
        ('base = "wasp"\ntableau.wrap = true', "wasp"),
    ],
)
def test_rules_get_the_weights_of_the_nearest_preset(text, nearest):
    assert nearest_preset(parse_rules(text, "")) == nearest


@pytest.mark.parametrize("preset", preset_names())
def test_a_presets_weights_beat_none_at_all(host, preset):
    script = """
        const { Playout } = await runtime('advice/fair/playout.js');
        const starts = Array.from({ length: 300 }, (_, i) => dealt(i + 1));
        return [coach.weights, coach.weights.map(() => 0)].map((weights) => {
          const playout = new Playout(dealt(1), weights);
          const left = starts.map((start) => playout.position.set(start) && playout.run());
          return left.reduce((sum, count) => sum + count);
        });
    """
    learnt, blank = run(host, script, rules=load_rules(preset))
    assert learnt < blank


DAILY = {
    "yukon": [536825150, 771950289, 158003418],
    "russian": [2086621479, 2106051262, 2038850312],
    "alaska": [2086621479, 1370166679, 2064874175],
    "roslin": [2086621479, 1370166679, 1739927244],
    "scorpion": [2086621479, 1070778982, 1643020544],
    "australian": [1150709728, 1201465589, 1989194385],
}
"""These may never change."""


@pytest.mark.parametrize("preset", DAILY)
def test_a_date_always_means_the_same_winnable_deal(host, preset):
    script = """
        return ['2026-12-26', '2027-01-13', '2040-02-29'].map((date) => {
          const { seed, line } = finish(dailyDeal(solver, date));
          const { kind } = new Yukon(seed, { kind: 'winnable', line }).boot().session;
          return kind === 'winnable' && seed;
        });
    """
    assert run(host, script, rules=load_rules(preset)) == DAILY[preset]


def test_a_game_that_is_seldom_won_has_a_deal_on_every_day(host):
    script = """
        return ['2027-01-15', '2027-01-18', '2027-01-23'].map((date) => {
          const { seed, line } = finish(dailyDeal(solver, date));
          return new Yukon(seed, { kind: 'winnable', line }).boot().session.kind;
        });
    """
    assert run(host, script, rules=load_rules("russian-spider")) == ["winnable"] * 3


@pytest.mark.parametrize(
    "text",
    [
        'base = "wasp"',
        'base = "canberra"',
        'base = "yukon-cells"',
        'base = "australian"\n[stock]\ndraw = 3\npasses = "unlimited"',
    ],
)
def test_a_fair_hint_that_has_promised_a_win_finishes(host, text):
    script = """
        const outcomes = [];
        for (let number = 20; number < 30; number++) {
          let [position, hasPromised] = [dealt(number), false];
          for (let hint; !position.isWon; playInPlace(position, hint.move)) {
            hint = fairHint(coach, viewOf(position), promised, 50);
            if (!hint) break;
            hasPromised ||= hint.reason.key === 'whyWins';
          }
          if (hasPromised) outcomes.push(position.isWon);
        }
        return outcomes;
    """
    assert set(run(host, script, rules=parse_rules(text, ""))) == {True}


def test_review_finds_the_move_that_solving_every_position_finds(host):
    script = """
        return [1, 3, 5, 6, 7, 8, 9, 10, 11, 13, 15].map((number) => {
          const [positions, line, random] = [[dealt(number)], [], mulberry32(number)];
          for (let moves; line.length < 14 && (moves = legalMoves(positions.at(-1))).length; ) {
            line.push(shuffle(moves, random)[0]);
            positions.push(play(positions.at(-1), line.at(-1)));
          }
          const verdicts = positions.map(({ board }) => solver.search(board).run(200000));
          const found = finish(review(coach, positions[0].board, line));
          const { lastWinnable, firstLost, judgement } = found;
          const better = judgement?.better && play(positions[lastWinnable], judgement.better);
          return [
            lastWinnable === verdicts.lastIndexOf('won') && firstLost === lastWinnable + 1,
            judgement?.cause ?? null,
            !better || solver.search(better.board).run(200000) === 'won',
          ];
        });
    """
    agrees, causes, is_sound = zip(*run(host, script), strict=True)
    assert (all(agrees), all(is_sound), set(causes)) == (True, True, {"mistake", "luck", None})


def test_review_names_no_move_where_the_search_runs_out(host):
    script = """
        const line = [legalMoves(dealt(636))[0]];
        const found = finish(review(coach, dealt(636).board, line, [1]));
        return [found.lastWinnable, found.firstLost, found.judgement];
    """
    assert run(host, script) == [-1, 2, None]


def test_fair_hints_do_not_circle_with_the_stock_or_see_into_its_first_pass(host):
    script = """
        let deals = 0;
        for (const number of [1, 2, 3, 4]) {
          const [position, seen, random] = [dealt(number), new Set(), mulberry32(1)];
          for (let hint; (hint = fairHint(coach, viewOf(position), promised, 50)); ) {
            const twin = position.board;
            if (twin.pass === 1) shuffle(twin.piles.stock, random);
            const seenOfTwin = viewOf(solver.rules.positionOf(twin));
            if (JSON.stringify(seenOfTwin) !== JSON.stringify(viewOf(position))) return -1;
            if (seen.size === seen.add(position.key).size) return -2;
            deals += hint.move.card < 0 && position.pass > 1;
            playInPlace(position, hint.move);
          }
        }
        return deals;
    """
    rules = parse_rules('base = "australian"\n[stock]\ndraw = 3\npasses = "unlimited"', "")
    assert run(host, script, rules=rules) > 0


@pytest.mark.parametrize("preset", ["yukon", "russian-cell"])
def test_a_reason_that_names_a_further_move_names_the_next_hint(host, preset):
    script = """
        const kept = [];
        for (const number of [1, 2, 3, 4, 5, 6]) {
          let [position, named] = [dealt(number), undefined];
          for (let hint; (hint = fairHint(coach, viewOf(position), new KnownWins(), 300)); ) {
            if (hint.reason.key === 'whyWins') break;
            if (named !== undefined) kept.push(named === hint.move.card);
            named = hint.reason.key.startsWith('whyThen') ? hint.reason.card : undefined;
            playInPlace(position, hint.move);
          }
        }
        return kept;
    """
    kept = run(host, script, rules=load_rules(preset))
    assert (len(kept) > 10, all(kept)) == (True, True)
