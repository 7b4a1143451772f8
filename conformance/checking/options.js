// A game's options: those that it declares, those of the host's own games, and those that it reads.

/** @typedef {import('./session.js').Subject} Subject */
/** @typedef {boolean | number | string} Value */
/**
 * @typedef {object} Option
 * @property {string} key
 * @property {string} label
 * @property {{value: Value, label: string}[]} values The first is the default.
 * @property {string} [hostGame] The id of the host's game that it comes from. It then has no labels.
 */

const MOST_OPTIONS = 8;
const MOST_VALUES = 12;
const KEY = /^[A-Za-z]\w{0,31}$/;

/** @type {Record<string, Record<string, Value[]>>} What the host's settings offer for its games. */
export const HOST_OPTIONS = {
  klondike: { draw3: [false, true] },
  spider: { suits: [1, 2, 4] },
  freecell: { cells: [4, 3, 2, 1] },
  pyramid: { passes: [2, -1, 0] },
  tripeaks: {},
};

/** @param {unknown} text */
const isLabel = (text) => typeof text === 'string' && text.trim() !== '';

/** @param {unknown} value */
const isValue = (value) =>
  typeof value === 'boolean' ||
  Number.isFinite(value) ||
  (typeof value === 'string' && /^[\w.-]{1,32}$/.test(value));

/** @param {string} key @param {any} option @returns {string} What it should be, if it is not. */
function faultOf(key, option) {
  const { label, values } = option ?? {};
  if (!KEY.test(key)) return 'a key of letters and digits';
  if (!isLabel(label) || !Array.isArray(values)) return '{label, values: [{value, label}, …]}';
  if (values.length < 2 || values.length > MOST_VALUES) return `2 to ${MOST_VALUES} values`;
  if (!values.every((each) => isLabel(each?.label))) return 'each value as {value, label}';
  if (!values.every(({ value }) => isValue(value))) return 'booleans, numbers or single words';
  return new Set(values.map(({ value }) => `${value}`)).size < values.length
    ? 'no value twice'
    : '';
}

/** @param {any} Cls @returns {string} What is wrong with `meta.options`, if anything is. */
export function faultOfOptions(Cls) {
  const declared = Cls.meta?.options ?? {};
  if (declared.constructor !== Object) return 'meta.options must be an object, by key';
  const keys = Object.keys(declared);
  if (keys.length > MOST_OPTIONS) return `meta.options must have at most ${MOST_OPTIONS} keys`;
  const key = keys.find((each) => faultOf(each, declared[each]));
  return key === undefined ? '' : `meta.options.${key} must have ${faultOf(key, declared[key])}`;
}

/** @param {any} Cls @returns {any[]} It, and the classes that it extends. */
const lineageOf = (Cls) => (Cls?.prototype ? [Cls, ...lineageOf(Object.getPrototypeOf(Cls))] : []);

/** @param {any} Cls @returns {any} Which of the host's games it is or extends, if any. */
export const hostGameOf = (Cls) =>
  lineageOf(Cls)
    .filter((each) => Object.hasOwn(HOST_OPTIONS, each.meta?.id ?? ''))
    .at(-1);

/** @param {any} Cls @returns {Option[]} */
function inheritedOptions(Cls) {
  const hostGame = hostGameOf(Cls)?.meta.id;
  /** @param {string} key @param {Value} [value] What a new game makes of being given that. */
  const taken = (key, value) => {
    try {
      return { ...new Cls(1, value === undefined ? {} : { [key]: value }).boot().options }[key];
    } catch {
      return value; // Playing it will show the exception.
    }
  };
  const source = lineageOf(Cls).join();
  return Object.entries(HOST_OPTIONS[hostGame] ?? {}).flatMap(([key, offered]) => {
    // Another game may have the same id, and a subclass may fix the option or change its default.
    const isRead = new RegExp(`options\\b.*\\b${key}\\b|\\b${key}\\b.*\\boptions\\b`).test(source);
    const usual = taken(key) ?? offered[0];
    const others = offered.filter((value) => value !== usual);
    const isFixed = others.every((value) => taken(key, value) === usual);
    const values = [usual, ...others].map((value) => ({ value, label: String(value) }));
    return isRead && !isFixed && isValue(usual) ? { key, label: key, values, hostGame } : [];
  });
}

/** @param {any} Cls Its `meta.options` must have no fault. @returns {Option[]} */
export function optionsOf(Cls) {
  /** @type {Record<string, Pick<Option, 'label' | 'values'>>} */
  const declared = Cls.meta?.options ?? {};
  return [
    ...inheritedOptions(Cls).filter(({ key }) => !(key in declared)),
    ...Object.entries(declared).map(([key, { label, values }]) => ({ key, label, values })),
  ];
}

/** @type {Set<string>} The options that any game has asked for, and was not given. */
const asked = new Set();

const SPY = new Proxy(Object.prototype, {
  get(target, key, options) {
    if (typeof key === 'string' && !(key in target) && key !== 'toJSON') asked.add(key);
    return Reflect.get(target, key, options);
  },
});

/** @param {import('./session.js').Options} options They stay plain data, which can be cloned. */
export const watch = (options) => Object.setPrototypeOf(options, SPY);

/** Makes every game's own copy of its options a watched one. @param {Subject['Game']} Game */
export function watchOptionsOf(Game) {
  Object.defineProperty(Game.prototype, 'options', {
    set(options) {
      Object.defineProperty(this, 'options', {
        value: watch(options),
        writable: true,
        enumerable: true,
        configurable: true,
      });
    },
  });
}

/** @param {() => {options: object}} makeGame */
function optionKeysOf(makeGame) {
  try {
    return Object.keys(makeGame().options);
  } catch {
    return []; // The check that deals such a game reports the exception.
  }
}

/** @param {any} Cls @returns {string[]} The options that its games have read so far. */
export function readOptionsOf(Cls) {
  // Our runtime keeps the kind of deal there, and FreeCell its deal's number. Neither is a choice.
  if ('parts' in Cls) return Object.keys(Cls.meta?.options ?? {});
  const defaulted = optionKeysOf(() => new Cls(1, {}));
  const ofDeal = optionKeysOf(() => Cls.fromDeal(1, {})).filter((key) => !defaulted.includes(key));
  return [...new Set([...asked, ...defaulted])].filter((key) => !ofDeal.includes(key));
}
