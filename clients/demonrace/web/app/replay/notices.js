// What a page that is made from a race's record shows if it cannot have the record.

/** @import { Refusal } from "../../sdk.js" */

import { LOGO, ROOT } from "../address.js";
import { button, h } from "../dom.js";
import { explain } from "../words.js";

/** @param {string} page @param {Refusal} refusal @param {() => unknown} retry */
export function unreadScreen(page, refusal, retry) {
  const isGone = ["no_such_record", "bad_message"].includes(refusal.code);
  const [heading, words] =
    refusal.reason === "replay_gone"
      ? ["Only the result is kept", explain(refusal)]
      : isGone
        ? [`No such ${page}`, "The race’s record has gone, or the link is not whole."]
        : [`Could not load the ${page}`, explain(refusal)];
  const title = h("h1", { class: "headline", tabindex: -1 }, heading);
  const ways = h(
    "div",
    "row",
    !isGone && button("primary large", retry, "Try again"),
    h("a", { class: `button large${isGone ? " primary" : ""}`, href: ROOT }, "Front page"),
  );
  return {
    element: h("main", "notice", h("img", { src: LOGO, alt: "" }), title, h("p", {}, words), ways),
    focus: () => title.focus(),
  };
}
