"""The worker and its main-thread side, joined in one thread, on a clock that only counts."""

from support.modules import run_with_module

JOINED = """
    let [ticks, toWorker] = [0, null];
    const sent = [];
    performance.now = () => ticks++;
    globalThis.addEventListener = (_, listener) => (toWorker = listener);
    globalThis.Worker = class {
      addEventListener(type, listener) {
        if (type !== 'message') return;
        globalThis.postMessage = (data) => sent.push(data) && listener({ data });
      }
      postMessage(data) {
        toWorker({ data });
      }
    };
    await import('./js/games/yukon/worker.js');
    const { signal } = new AbortController();
    const isDealReady = () => sent.some(({ name }) => name === 'deal');
    const until = async (test) => {
      while (!test()) await new Promise((done) => setTimeout(done));
    };
"""


def test_the_next_deal_is_prepared_ahead_and_given_out_once(host):
    script = """
        new Yukon(2).boot().session.thinkAhead(signal);
        await until(isDealReady);
        const { seed, options } = chooseDeal('winnable', 1);
        const kind = new Yukon(seed, options).boot().session.kind;
        return [seed === sent.at(-1).answer.seed, kind, Yukon.parts.worker.takeDeal()];
    """
    assert run_with_module(host, JOINED + script) == [True, "winnable", None]


def test_a_change_stops_the_search_under_way(host):
    script = """
        const [hard, easy] = [546, 2].map((deal) => new Yukon(deal).boot());
        hard.session.thinkAhead(signal);
        await until(() => ticks > 0);
        hard.restore(easy.snapshot());
        hard.emit('change');
        await until(isDealReady);
        const decided = sent.flatMap(({ finding }) => finding?.board ?? []);
        return [decided, easy.session.history.map(({ board }) => board)];
    """
    decided, present = run_with_module(host, JOINED + script)
    assert decided == present
