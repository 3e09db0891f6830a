// A shower of suits for someone who has cleared the deal.

import { h } from "../dom.js";

const PIECES = 36;

export function confetti() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const shower = h("div", { class: "confetti", "aria-hidden": "true" });
  document.body.append(shower);
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const piece = shower.appendChild(h("i", { "data-suit": `${"♠♥♣♦"[index % 4]}\ufe0e` }));
    const x = Math.random() * 100;
    const drift = Math.random() * 30 - 15;
    return piece.animate(
      { translate: [`${x}vw -10vh`, `${x + drift}vw 110vh`], rotate: ["0deg", `${drift * 40}deg`] },
      { duration: 1400 + Math.random() * 1200, delay: Math.random() * 600, easing: "ease-in", fill: "both" },
    ).finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}
