// A row of radio buttons that looks like a switch.

import { h } from "../dom.js";

let groups = 0;

/**
 * @param {string} legend
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function choices(legend, options, chosen, choose) {
  const name = `choice-${++groups}`;
  const labels = options.map(([value, label]) => {
    const input = h("input", { type: "radio", name, value, checked: value === chosen });
    input.addEventListener("change", () => choose(value));
    return h("label", "choice", input, h("b", {}, label));
  });
  return h("fieldset", "choices", h("legend", {}, legend), h("div", {}, ...labels));
}
