// The switch between kinds of deal, on the page and in the collection.

/**
 * @param {Element} group Holds a button with `data-kind` for each.
 * @param {() => string} chosen @param {(kind: string) => void} choose
 * @returns {() => void} Shows the choice again, after something else has changed it.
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
