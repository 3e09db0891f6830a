// A player's colour and badge, which are the same on everyone's screen.

import { h } from "../dom.js";

/** @param {HTMLElement} element @param {string} player */
export function tint(element, player) {
  const hue = [...player].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  element.style.setProperty("--hue", String(hue));
  return element;
}

/** @param {{ player: string, name: string }} who */
export function avatar({ player, name }) {
  const initial = ([...name][0] ?? "").toUpperCase();
  return tint(h("span", { class: "avatar", "aria-hidden": "true", "data-initial": initial }), player);
}
