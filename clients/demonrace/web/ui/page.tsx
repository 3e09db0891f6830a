// The root of the page: the one screen that is showing, and what lies over it.

import { type ComponentChild, Fragment } from "preact";
import { closeDialogs, Dialogs, hasDialog } from "./dialog.tsx";
import { Notices } from "./notices.tsx";
import { redraw, useRedraw } from "./redraw.ts";

let screen = { key: 0, draw: (): ComponentChild => null };

/** Shows a new screen in place of the last. `draw` is called whenever the page is redrawn. */
export function present(draw: () => ComponentChild) {
  closeDialogs("identity-dialog");
  screen = { key: screen.key + 1, draw };
  scrollTo(0, 0);
  redraw();
}

export function Page() {
  useRedraw();
  return (
    <>
      <Fragment key={screen.key}>{screen.draw()}</Fragment>
      <Notices hasToasts={!hasDialog()} />
      <Dialogs />
    </>
  );
}
