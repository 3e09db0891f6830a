// The whole page is drawn from its state. Whatever changes that state calls `redraw`.

import { useReducer } from "preact/hooks";

let draw = (_: undefined) => {};

/** Calls that come together cause one drawing. */
export const redraw = () => draw(undefined);

/** For the one component at the root. */
export function useRedraw() {
  [, draw] = useReducer((count: number, _: undefined) => count + 1, 0);
}
