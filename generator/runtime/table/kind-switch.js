// The switch between kinds of deal, on the page and in the collection.

/**
 * @param {Element} group Holds a button with `data-kind` for each kind.
 * @param {() => string} chosen @param {(kind: string) => void} choose
 * @returns {() => void} Call it to update the buttons when something else has changed the choice.
 */
export function connectKindSwitch(group, chosen, choose) {
  const buttons = [...group.querySelectorAll('button')];
  const show = () => {
    for (const button of buttons) {
      button.setAttribute('aria-pressed', String(button.dataset.kind === chosen()));
    }
  };
  for (const button of buttons) {
    button.addEventListener('click', () => {
      choose(button.dataset.kind ?? '');
      show();
    });
  }
  show();
  return show;
}
