// Creating and placing DOM elements, and loading their stylesheet.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function create(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * An SVG element.
 * @param {string} tag @param {Record<string, string | number>} attributes @param {Node[]} children
 */
export function createShape(tag, attributes, ...children) {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  shape.append(...children);
  return shape;
}

export const isMotionReduced = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** @param {string} name Its class. @param {import('./guide.js').Words} words @param {string[]} text */
export const createCloseButton = (name, words, ...text) =>
  create('button', { type: 'button', class: name, 'aria-label': words.say('close') }, ...text);

/** @param {HTMLElement} element @param {import('./geometry.js').Box} box From the table's corner. */
export function placeAt(element, { x, y, width, height }) {
  const [left, top] = [`${x}px`, `${y}px`];
  Object.assign(element.style, { left, top, width: `${width}px`, height: `${height}px` });
}

/** @type {Promise<unknown> | undefined} */
let styles;

/** Resolves once the table's stylesheet applies. A page may have linked it already. */
export function loadStyles() {
  styles ??= new Promise((resolve) => {
    const href = new URL('./table.css', import.meta.url).href;
    if ([...document.styleSheets].some((sheet) => sheet.href?.startsWith(href))) return resolve(0);
    document.head.appendChild(create('link', { rel: 'stylesheet', href })).onload = resolve;
  });
  return styles;
}
