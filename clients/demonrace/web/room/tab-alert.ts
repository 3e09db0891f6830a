// Calls a player back when their race starts in a tab that they are not looking at.

import type { View } from "../net/view.ts";
import { showNotification } from "../ui/notifications.ts";
import { sound } from "../ui/sounds.ts";
import { t } from "../ui/text.ts";

const FLASH_MS = 1000;

export function tabAlert(view: View) {
  /** The latest race that the player knows to be under way. */
  let known = 0;
  let stopCalling: (() => void) | undefined;

  const stop = () => {
    stopCalling?.();
    stopCalling = undefined;
  };
  const update = () => {
    if (!document.hidden || !view.isRacing) stop();
    else if (known !== view.room.race) stopCalling ??= call();
    // Someone who looks away during the countdown or their handicap is called too.
    if (view.room.phase === "racing" && !view.awaitsCards) known = view.room.race;
  };
  document.addEventListener("visibilitychange", update);
  return {
    update,
    close() {
      stop();
      document.removeEventListener("visibilitychange", update);
    },
  };
}

/** Gives a function that stops it. */
function call() {
  const words = t("race-starting");
  let title = document.title;
  const flash = () => {
    if (!document.title.endsWith(words)) title = document.title;
    document.title = `${document.title.startsWith("🔴") ? "⚪" : "🔴"} ${words}`;
  };
  // The race's screen is about to set its own title.
  queueMicrotask(flash);
  const flashing = setInterval(flash, FLASH_MS);
  sound("call");
  const notification = showNotification(words, t("come-back"));
  return () => {
    clearInterval(flashing);
    if (document.title.endsWith(words)) document.title = title;
    notification.then((withdraw) => withdraw());
  };
}
