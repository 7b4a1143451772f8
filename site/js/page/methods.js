// `window.yukon`, which gives a script on the page the methods of <yukon-game>. It runs before the
// owner's scripts, and keeps their calls until the game is ready.

{
  const NAMES = 'newDeal undo redo hint collect restart openMenu pause resume mute'.split(' ');
  /** @type {[string, unknown][]} */
  const waiting = [];
  /** @type {(name: string, value: unknown) => void} */
  let obey = (name, value) => waiting.push([name, value]);

  const methods = NAMES.map((name) => [
    name,
    (/** @type {unknown} */ value) => void obey(name, value),
  ]);
  Object.assign(window, { yukon: Object.fromEntries(methods) });

  addEventListener('yukon-module:ready', (event) => {
    obey = Reflect.get(event, 'detail');
    for (const call of waiting.splice(0)) obey(...call);
  });
}
