// Keeps the second half of a double tap from reaching what the first half has put under the finger.

const DOUBLE_TAP_MS = 500;

let last = { x: 0, y: 0, at: -Infinity };

addEventListener(
  "pointerup",
  (event) => {
    last = { x: event.clientX, y: event.clientY, at: performance.now() };
  },
  true,
);

/** Covers the place of a tap that has just been made, until the tapping stops. */
export function absorbDoubleTap(layer: Element = document.body) {
  if (performance.now() - last.at > DOUBLE_TAP_MS) return;
  const cover = layer.appendChild(document.createElement("div"));
  cover.className = "tap-cover";
  cover.style.left = `${last.x}px`;
  cover.style.top = `${last.y}px`;
  const expire = () => setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
  let timer = expire();
  cover.addEventListener("pointerdown", () => {
    clearTimeout(timer);
    timer = expire();
  });
  // The focus stays where it is.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
}
