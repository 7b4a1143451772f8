// Naming a pressed key, on any keyboard layout.

/**
 * The key's name in lower case. A Latin layout keeps its own letters; any other, such as a Russian
 * one, gets the letter that QWERTY has there. Digit keys give their digit even on AZERTY.
 * @param {KeyboardEvent} event
 */
export function keyName({ key = '', code = '', shiftKey }) {
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  const isLatin = /^[\p{Script=Latin}\p{P}\p{S}\d]$/u.test(key);
  if (digit && !shiftKey) return digit;
  return (letter && !isLatin ? letter : key).toLowerCase();
}
