// The main thread's side of the worker. Without a worker nothing is solved in the background, and
// what the player asks for is worked out on the main thread.

import { randomDeal } from '../rules/deal.js';
import { readJson, removeText, withStorage } from './storage.js';

/** @typedef {import('../advice/adviser.js').Finding} Finding */
/** @typedef {import('../advice/dealing.js').Sought} Grade */
/** @typedef {import('../advice/dealing.js').WinnableDeal} WinnableDeal */
/** @typedef {import('./jobs.js').Request} Request */
/** @typedef {import('./jobs.js').Work} Work */

/** These requests are only background work, so they are dropped if there is no worker. */
const BACKGROUND_ONLY = ['study', 'deal'];

export class WorkerClient {
  /** @type {((request: Request) => void) | undefined} Set when something is first asked. */
  #post;
  /** @type {Map<string, Request & {resolve: (answer: any) => void}>} By name. */
  #waiting = new Map();
  #lastId = 0;
  /** @type {((finding: Finding) => void) | undefined} */
  #onFinding;
  /** @type {WinnableDeal | null} */
  #nextDeal = null;
  /** @type {Map<Grade, WinnableDeal | null>} Null if a grade is too rare to find. */
  #graded = new Map();

  /**
   * @param {URL} url The worker's script. @param {import('../solver/solver.js').Solver} solver
   * @param {() => Promise<{TRAINING: import('../advice/coach.js').Training}>} loadTraining
   * @param {string} coachMark Another coach may grade a deal differently, or lose a no-luck one.
   */
  constructor(url, solver, loadTraining, coachMark) {
    this.url = url;
    this.solver = solver;
    this.loadTraining = loadTraining;
    this.coachMark = coachMark;
  }

  /**
   * @template {keyof Work} Name
   * @param {Name} name @param {Parameters<Work[Name]>[0]} given
   * @returns {Promise<ReturnType<Work[Name]> extends Generator<any, infer Answer> ? Answer : never>}
   *   It never settles if the same name is asked again first.
   */
  ask(name, given) {
    return new Promise((resolve) => {
      const request = { name, given, id: ++this.#lastId };
      this.#post ??= this.#start();
      this.#waiting.set(name, { ...request, resolve });
      this.#post(request);
    });
  }

  /**
   * Starts passing on the worker's findings, and has it prepare the next winnable deal.
   * @param {(finding: Finding) => void} onFinding @param {AbortSignal} signal Stops the findings.
   */
  begin(onFinding, signal) {
    this.#onFinding = onFinding;
    if (!this.#nextDeal && !this.#waiting.has('deal')) {
      this.ask('deal', randomDeal(Math.random)).then((deal) => {
        this.#nextDeal = deal;
      });
    }
    signal.addEventListener('abort', () => {
      this.#onFinding = undefined;
      this.ask('study', []);
    });
  }

  /** The winnable deal that was prepared ahead, if it is ready. Each is given out once. */
  takeDeal() {
    const deal = this.#nextDeal;
    this.#nextDeal = null;
    return deal;
  }

  /** Prepares a deal of this grade, and stores it for the next visit too. @param {Grade} grade */
  async prepareGraded(grade) {
    const isUnderWay = this.#waiting.get('gradedDeal')?.given.grade === grade;
    if (isUnderWay || this.#graded.has(grade) || this.#stored(grade)) return;
    const deal = await this.ask('gradedDeal', { grade, seed: randomDeal(Math.random) });
    this.#graded.set(grade, deal);
    const text = JSON.stringify({ ...deal, by: this.coachMark });
    if (deal) withStorage((storage) => storage.setItem(this.#keyOf(grade), text));
  }

  /** @param {Grade} grade @returns {WinnableDeal | null | undefined} Null if it is too rare. */
  takeGraded(grade) {
    const deal = this.#stored(grade) ?? this.#graded.get(grade);
    removeText(this.#keyOf(grade));
    if (deal) this.#graded.delete(grade);
    return deal;
  }

  /** @param {Grade} grade @returns {WinnableDeal | undefined} */
  #stored(grade) {
    const stored = readJson(this.#keyOf(grade));
    return Number.isInteger(stored?.seed) && stored.by === this.coachMark ? stored : undefined;
  }

  /** @param {Grade} grade */
  #keyOf(grade) {
    return `yukon-module next ${grade} ${JSON.stringify(this.solver.rules.values)}`;
  }

  /** @param {import('./jobs.js').Reply} reply */
  #onReply = ({ finding, name = 'study', id, answer }) => {
    const asked = this.#waiting.get(name);
    if (finding) this.#onFinding?.(finding);
    if (!asked || asked.id !== id) return;
    this.#waiting.delete(name);
    asked.resolve(answer);
  };

  /** @returns {(request: Request) => void} */
  #start() {
    try {
      const worker = new Worker(this.url, { type: 'module' });
      worker.addEventListener('message', ({ data }) => this.#onReply(data));
      worker.addEventListener('error', () => {
        worker.terminate();
        this.#post = this.#workLocally();
        for (const request of this.#waiting.values()) this.#post(request);
      });
      return (request) => worker.postMessage(request);
    } catch {
      return this.#workLocally();
    }
  }

  /** @returns {(request: Request) => Promise<void>} */
  #workLocally() {
    /** @type {Promise<(request: Request) => void> | undefined} */
    let jobs;
    return async (request) => {
      if (BACKGROUND_ONLY.includes(request.name)) return;
      jobs ??= Promise.all([import('./jobs.js'), this.loadTraining()]).then(
        ([{ takeRequests }, { TRAINING }]) => takeRequests(this.solver, TRAINING, this.#onReply),
      );
      (await jobs)(request);
    };
  }
}
