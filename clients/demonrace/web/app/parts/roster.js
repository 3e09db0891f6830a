// Who is in the room, who is ready, and the series score.

/** @import { Player } from "../../protocol.js" */
/** @import { Part, RoomController } from "../room-controller.js" */

import { button, fill, h, icon, iconButton, isolated, panel, rowsByPlayer, write } from "../dom.js";
import { clockTime, count } from "../words.js";
import { avatar, showInitial } from "./avatar.js";
import { teamLabel } from "./match-tables.js";
import { manageButton, otherPeople } from "./moderation.js";
import { openRename } from "./rename.js";

/** @param {RoomController} roomController @param {{ controls: boolean }} options @returns {Part} */
export function roster(roomController, { controls }) {
  const { view } = roomController;
  const list = h("ul", { class: "roster", tabindex: 0, "aria-label": "Players" });
  const tally = h("p", "tally");
  const others = controls ? otherPeople(roomController) : undefined;
  const rename = button("rename", () => openRename(roomController), icon("pencil"), "Change your name");
  const show = rowsByPlayer(list, (/** @type {Player} */ first) => row(roomController, first, controls));
  return {
    element: panel("players", "Players", tally, list, others?.element, controls && rename),
    update() {
      const { players, spectators, settings } = view.room;
      write(
        tally,
        `${players.length} of ${settings.max_players}${spectators ? ` · ${spectators} watching` : ""}`,
      );
      show([...players].sort((a, b) => b.wins - a.wins));
      others?.update();
      // A player has the button in their row.
      rename.hidden = Boolean(view.find(view.person));
    },
  };
}

/** @param {RoomController} roomController @param {Player} player @param {boolean} controls */
function row(roomController, player, controls) {
  const { view } = roomController;
  const isMe = player.player === view.player;
  const badge = avatar(player);
  const name = isolated("");
  const notes = h("small");
  const state = h("span", "chip");
  const rename = iconButton("pencil", "Change your name", () => openRename(roomController));
  const manage = manageButton(roomController, () => player);
  const control = controls && (isMe ? rename : manage.element);
  return {
    element: h("li", {}, badge, h("span", "who", name, notes), state, control),
    /** @param {Player} latest */
    update(latest) {
      player = latest;
      const facts = [
        isMe && "you",
        view.room.club?.organisers.includes(player.player)
          ? "organiser"
          : player.player === view.room.host && "host",
        player.kind !== "human" && player.kind,
        player.handicap_s && `waits ${clockTime(player.handicap_s * 1000)}`,
        player.wins > 0 && count(player.wins, "win"),
        (isMe || view.isHost) && view.isMuted(player.player) && "muted",
      ];
      showInitial(badge, player.name);
      write(name, player.name);
      const words = facts.filter(Boolean).join(" · ");
      fill(notes, player.team && teamLabel(player.team), player.team && words && " · ", words);
      const sitsOut = view.sitsOut(player.player);
      const isDealtIn = player.ready && !sitsOut && view.room.phase === "lobby";
      const offline = isDealtIn ? "Offline, dealt in" : "Offline";
      write(state, !player.online ? offline : sitsOut ? "Sits out" : player.ready ? "Ready" : "Not ready");
      state.classList.toggle("good", player.online && !sitsOut && player.ready);
      state.classList.toggle("pending", player.online && !sitsOut && !player.ready);
      state.hidden = player.online && view.room.phase !== "lobby";
      rename.classList.toggle("blank", view.room.phase !== "lobby");
      manage.element.classList.toggle("blank", !view.isHost || player.kind === "ghost");
      manage.update();
    },
  };
}
