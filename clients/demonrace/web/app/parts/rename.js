// Changing one's name without leaving the room.

/** @import { RoomController } from "../room-controller.js" */

import { form, h, write } from "../dom.js";
import { Refusal } from "../net/connection.js";
import { remember } from "../saved.js";
import { explain } from "../words.js";
import { openDialog } from "./dialog.js";

/** @param {RoomController} roomController */
export function openRename({ session }) {
  const input = h("input", {
    id: "new-name",
    value: session.name,
    autocomplete: "nickname",
    maxlength: 400,
    "aria-describedby": "name-fault",
  });
  const fault = h("p", { id: "name-fault", class: "fault", role: "alert" });
  const save = async () => {
    try {
      await session.rename(input.value.trim());
      remember("name", session.name);
      dialog.close();
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      write(fault, explain(refusal));
      input.setAttribute("aria-invalid", "true");
      input.focus();
    }
  };
  const field = h("div", "field", h("label", { for: input.id }, "Your name"), input);
  const dialog = openDialog(
    "Change your name",
    form("stack", save, field, fault, h("button", "button primary", "Save")),
  );
  input.focus();
  input.select();
}
