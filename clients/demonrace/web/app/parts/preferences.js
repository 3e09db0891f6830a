// How this browser shows and plays the game.

import { recall, remember } from "../saved.js";
import { choices } from "./choices.js";
import { openDialog } from "./dialog.js";

const prefersLight = matchMedia("(prefers-color-scheme: light)");
prefersLight.addEventListener("change", applyPreferences);

export function applyPreferences() {
  const root = document.documentElement;
  root.dataset.theme = recall("theme") || (prefersLight.matches ? "light" : "dark");
  root.dataset.deck = recall("deck") || "two";
  const colour = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

export function autoAces() {
  return recall("aces") !== "off";
}

export function openPreferences() {
  /** The empty value is the default. @param {"theme" | "deck" | "aces"} key @param {string} legend @param {Record<string, string>} options */
  const preference = (key, legend, options) =>
    choices(legend, Object.entries(options), recall(key), (value) => {
      remember(key, value);
      applyPreferences();
    });
  openDialog(
    "Preferences",
    preference("theme", "Theme", { "": "Automatic", light: "Light", dark: "Dark" }),
    preference("deck", "Deck", { "": "Two colours", four: "Four colours" }),
    preference("aces", "Aces go up by themselves", { "": "On", off: "Off" }),
  );
}
