// Following another racer's board, and the bar that says whose it is.

/** @import { Part, RoomController } from "../room-controller.js" */

import { h, icon, iconButton, isolated, offerFocus, write } from "../dom.js";

/** @param {RoomController} roomController @returns {Part & { follow: (player: string) => void }} */
export function watching(roomController) {
  const { view, session, send } = roomController;
  const name = isolated("");
  let wasOnline = session.online;

  /** @param {string} player */
  const follow = (player) => send({ type: "follow", player });
  /** @param {number} step */
  const turn = (step) => {
    // The room's order holds still, where the order of the bars does not.
    const rivals = view.people.filter((p) => p.status !== "waiting" && p.player !== view.player);
    const at = rivals.findIndex((rival) => rival.player === view.followed?.player);
    const next = rivals.at((at + step) % rivals.length);
    if (next) follow(next.player);
  };
  const stop = async () => {
    await send({ type: "unfollow" });
    view.stopFollowing();
    roomController.refresh();
  };
  const forward = iconButton("next", "Next racer", () => turn(1));
  const element = h(
    "div",
    "watching",
    iconButton("previous", "Previous racer", () => turn(-1)),
    h("p", { role: "status" }, icon("eye"), h("span", {}, "Watching ", name)),
    forward,
    iconButton("close", "Stop watching", stop),
  );
  return {
    element,
    follow,
    update() {
      const { followed } = view;
      // Following ends with the connection.
      if (followed && session.online && !wasOnline && view.mayFollow) follow(followed.player);
      wasOnline = session.online;
      const hasBegun = followed && element.hidden;
      element.hidden = !followed;
      if (hasBegun) offerFocus(forward);
      write(name, (followed && view.find(followed.player)?.name) ?? "");
    },
  };
}
