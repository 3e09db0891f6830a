/** Makes and places the board's elements. */

/** @typedef {{ x: number, y: number, w: number, h: number }} Box */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {HTMLElement} element @param {Box} box */
export function place(element, { x, y, w, h }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
}

/** Counts on an element the presses of it that wait. @param {HTMLElement} element @param {string[]} presses @param {string[]} own */
export function showWaiting(element, presses, ...own) {
  const count = presses.filter((press) => own.includes(press)).length;
  if (count) element.dataset.waiting = String(count);
  else delete element.dataset.waiting;
}
