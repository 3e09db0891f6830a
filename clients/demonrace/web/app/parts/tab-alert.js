// Calls a player back when their race starts in a tab that they are not looking at.

/** @import { View } from "../net/view.js" */

import { showNotification } from "./notifications.js";
import { sound } from "./sounds.js";

const FLASH_MS = 1000;
const CALL = "Your race is starting!";

/** @param {View} view */
export function tabAlert(view) {
  /** The latest race that the player knows to be under way. */
  let known = 0;
  /** @type {(() => void) | undefined} */
  let stopCalling;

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
  const title = document.title;
  const [lit, unlit] = [`🔴 ${CALL}`, `⚪ ${CALL}`];
  const flash = () => {
    document.title = document.title === lit ? unlit : lit;
  };
  flash();
  const flashing = setInterval(flash, FLASH_MS);
  sound("call");
  const notification = showNotification(CALL, "Come back to Demonrace to play.");
  return () => {
    clearInterval(flashing);
    if (document.title.endsWith(CALL)) document.title = title;
    notification.then((withdraw) => withdraw());
  };
}
