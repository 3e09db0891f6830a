// The host's choice between single races and a match.

/** @import { MatchChoice } from "../../protocol.js" */
/** @import { Part, RoomController } from "../room-controller.js" */

import { fill, h } from "../dom.js";
import { formatName } from "../match-words.js";
import { confirmThen } from "./dialog.js";

const SINGLE = "Single races";
const LENGTHS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 50];

/** @type {(MatchChoice | null)[]} */
const CHOICES = [
  null,
  { format: "knockout" },
  ...LENGTHS.map((races) => /** @type {MatchChoice} */ ({ format: "points", races })),
];

/** @param {Parameters<typeof formatName>[0] | null | undefined} match */
const word = (match) => (match ? formatName(match) : SINGLE);

/** @param {RoomController} roomController @returns {Part} */
export function matchFormat({ view, send }) {
  const select = h("select", { id: "setting-match" });
  let shown = "";
  select.addEventListener("change", async () => {
    const match = CHOICES.find((choice) => word(choice) === select.value);
    const choose = () => send({ type: "configure", settings: { match } });
    if (view.runningMatch?.played) {
      confirmThen("Give up this match?", ["Its table will be lost."], "Give up the match", choose);
    } else {
      await choose();
    }
    select.value = shown;
  });
  const element = h("div", "field", h("label", { for: select.id }, "Format"), select);
  return {
    element: h("div", "setting", element),
    update() {
      element.hidden = !view.isHost;
      // Rebuilding an open menu would close it.
      if (word(view.runningMatch) === shown) return;
      shown = word(view.runningMatch);
      fill(select, ...[...new Set([...CHOICES.map(word), shown])].map((name) => h("option", {}, name)));
      select.value = shown;
    },
  };
}
