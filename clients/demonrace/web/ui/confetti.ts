// A shower of suits for someone who has cleared the deal.

const PIECES = 36;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function confetti() {
  if (prefersStillness()) return;
  const shower = document.body.appendChild(document.createElement("div"));
  shower.className = "confetti";
  shower.setAttribute("aria-hidden", "true");
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const piece = shower.appendChild(document.createElement("i"));
    piece.dataset.suit = `${"♠♥♣♦"[index % 4]}\ufe0e`;
    const x = Math.random() * 100;
    const drift = Math.random() * 30 - 15;
    return piece.animate(
      { translate: [`${x}vw -10vh`, `${x + drift}vw 110vh`], rotate: ["0deg", `${drift * 40}deg`] },
      { duration: 1400 + Math.random() * 1200, delay: Math.random() * 600, easing: "ease-in", fill: "both" },
    ).finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}
