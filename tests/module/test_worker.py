"""The worker and its main-thread side, joined in one thread, on a clock that only counts."""

from support.modules import run_with_module

JOINED = """
    let [ticks, toWorker] = [0, null];
    const sent = [];
    performance.now = () => ticks++;
    globalThis.addEventListener = (_, listener) => (toWorker = listener);
    globalThis.Worker = class {
      addEventListener(_, listener) {
        globalThis.postMessage = (data) => sent.push(data) && listener({ data });
      }
      postMessage(data) {
        toWorker({ data });
      }
    };
    await import('./js/games/yukon/worker.js');
    const { Companion } = await import('./js/games/yukon/companion.js');
    const { historyOf } = await import('./js/games/yukon/snapshots.js');
    const companion = new Companion(Yukon.rules);
    const until = async (test) => {
      while (!test()) await new Promise((done) => setTimeout(done));
    };
"""


def test_the_next_deal_is_prepared_ahead_and_given_out_once(host):
    script = """
        companion.follow(new Yukon(2).boot());
        await until(() => sent.some(({ deal }) => deal));
        const { seed, options } = chooseDeal(Yukon.rules, 'winnable', 1, companion.takeDeal());
        const kind = confirmKind(Yukon, new Yukon(seed, options).boot());
        return [seed === sent.at(-1).deal.seed, kind, companion.takeDeal()];
    """
    assert run_with_module(host, JOINED + script) == [True, "winnable", None]


def test_a_change_stops_the_search_under_way(host):
    script = """
        const [hard, easy] = [546, 2].map((deal) => new Yukon(deal).boot());
        companion.follow(hard);
        await until(() => ticks > 0);
        hard.restore(easy.snapshot());
        hard.emit('change');
        await until(() => sent.some(({ deal }) => deal));
        const decided = sent.flatMap(({ finding }) => finding?.key ?? []);
        return [decided, historyOf(easy).keys];
    """
    decided, present = run_with_module(host, JOINED + script)
    assert decided == present
