// A room's code, link and QR code, and the ways to pass them on.

import { IS_LOCAL, qrImage, roomLink } from "../address.js";
import { button, h, icon, panel } from "../dom.js";
import { openDialog } from "./dialog.js";
import { notify } from "./notices.js";

/** @param {string} code */
export function qrCode(code) {
  return h("img", { class: "qr", src: qrImage(code), alt: "QR code of the invitation link" });
}

export function localWarning() {
  const remedy = h("code", {}, "demonrace serve --lan");
  const words = ["Friends cannot open a localhost link. Run ", remedy, " and open the address it prints."];
  return IS_LOCAL && h("p", "warning", ...words);
}

/** @param {string} code @param {HTMLElement} sign What else a newcomer needs. */
export function invitation(code, sign) {
  const url = roomLink(code);
  const link = h("input", { readonly: true, value: url, "aria-label": "Invitation link" });
  link.addEventListener("focus", () => link.select());
  // Closing the share sheet rejects, and needs no remark.
  const share = () => navigator.share({ title: "Race me at solitaire", url }).catch(() => {});
  const enlarge = button("qr-button", () => openDialog("Scan to join", qrCode(code)), qrCode(code));
  enlarge.title = "Enlarge";
  /** @param {"screen" | "watch"} role @param {"screen" | "eye"} picture @param {string} label */
  const open = (role, picture, label) =>
    h("a", { href: roomLink(code, role), target: "_blank" }, icon(picture), label);
  return panel(
    "invitation",
    "Invite friends",
    h("p", "code", h("span", "unseen", "Room code "), code),
    enlarge,
    h(
      "div",
      "row",
      link,
      button("", () => copy(link), icon("copy"), "Copy link"),
      "share" in navigator && button("", share, icon("share"), "Share"),
    ),
    sign,
    localWarning(),
    h("p", "links", open("screen", "screen", "Big screen"), open("watch", "eye", "Spectator link")),
  );
}

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has no clipboard API.
    field.focus();
    field.select();
    if (!document.execCommand("copy")) {
      notify("The link is selected. Copy it from there.");
      return;
    }
  }
  notify("Link copied");
}
