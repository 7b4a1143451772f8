import { failure } from '../finding.js';
import { faultOfOptions } from '../options.js';

const META_TYPES = {
  id: 'string',
  name: 'string',
  en: 'string',
  desc: 'string',
  hasScore: 'boolean',
  hasAutoCollect: 'boolean',
};
const OPTIONAL_TYPES = { maxDeal: 'number', dealNote: 'string' };

/** @param {Record<string, unknown>} exported @param {any} Cls */
export function* checkExports(exported, Cls) {
  const names = Object.keys(exported);
  if (names.length !== 1 || names[0] === 'default' || !Cls) {
    const actual = `${names.join(', ') || 'no export'}${Cls ? '' : '; none extends Game'}`;
    yield failure('The exports are wrong', 'one named export, a class that extends Game', actual);
  }
  if (!Cls) return;
  const meta = Cls.meta ?? {};
  for (const [field, type] of Object.entries({ ...META_TYPES, ...OPTIONAL_TYPES })) {
    const actual = typeof meta[field];
    if (actual === type || (actual === 'undefined' && field in OPTIONAL_TYPES)) continue;
    const finding = failure(`meta.${field} is missing or of the wrong type`, type, actual);
    yield { ...finding, isWarning: type === 'boolean' && actual === 'undefined' };
  }
  for (const field of ['option', 'exception'].filter((each) => each in meta)) {
    yield { ...failure(`meta.${field} is not read`, `meta.${field}s`), isWarning: true };
  }
  const fault = faultOfOptions(Cls);
  if (fault) yield failure('The options are not declared rightly', fault);
  if (meta.id === '') yield failure('meta.id is empty', "the module's file name");
  if (/<[a-z/!]|&(\w+|#\w+);/i.test(String(meta.name))) {
    yield failure(
      'meta.name holds markup, but is shown both as HTML and as text',
      'text',
      meta.name,
    );
  }
}
