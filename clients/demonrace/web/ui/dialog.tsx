// Modal panels, and the question before a step that cannot be taken back.

import { type ComponentChildren, createRef, type RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, IconButton } from "./controls.tsx";
import { absorbDoubleTap } from "./double-tap.ts";
import { Toasts } from "./notices.tsx";
import { redraw } from "./redraw.ts";
import { t } from "./text.ts";

type Body = (close: () => void) => ComponentChildren;
type Open = {
  key: number;
  title: string;
  body: Body;
  look: string;
  ref: RefObject<HTMLDialogElement | null>;
};

let dialogs: Open[] = [];
let count = 0;

export const hasDialog = () => dialogs.length > 0;

/** `body` is called whenever the page is redrawn. The focus goes to any part of it with `data-focus`. */
export function openDialog(title: string, body: Body, look = "") {
  const dialog = { key: ++count, title, body, look, ref: createRef<HTMLDialogElement>() };
  dialogs = [...dialogs, dialog];
  redraw();
  return { close: () => close(dialog), isOpen: () => dialogs.includes(dialog) };
}

function close(dialog: Open) {
  // The browser gives the focus back only if it does the closing.
  dialog.ref.current?.close();
  dialogs = dialogs.filter((other) => other !== dialog);
  redraw();
}

/** @param kept The looks of any that stay open. */
export function closeDialogs(...kept: string[]) {
  for (const dialog of [...dialogs].reverse()) if (!kept.includes(dialog.look)) close(dialog);
}

export function Dialogs() {
  return (
    <>
      {dialogs.map((dialog) => (
        <Dialog key={dialog.key} dialog={dialog} />
      ))}
    </>
  );
}

function Dialog({ dialog }: { dialog: Open }) {
  const { title, body, look, ref } = dialog;
  const dismiss = () => close(dialog);
  useLayoutEffect(() => {
    if (!ref.current) return;
    ref.current.showModal();
    absorbDoubleTap(ref.current);
    const field = ref.current.querySelector<HTMLInputElement>("[data-focus]");
    field?.focus();
    field?.select();
  }, []);
  const onClick = ({ target }: MouseEvent) => {
    if (target === ref.current) dismiss();
    if (!dialogs.includes(dialog)) absorbDoubleTap();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog, as a click beside it does.
    <dialog ref={ref} class={look} aria-label={title} onClose={dismiss} onClick={onClick}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={dismiss} />
      </div>
      <div class="dialog-body" tabIndex={0}>
        {body(dismiss)}
      </div>
      {dialog === dialogs.at(-1) && <Toasts />}
    </dialog>
  );
}

export function confirmThen(
  question: string,
  consequence: ComponentChildren,
  verb: string,
  act: () => unknown,
) {
  openDialog(question, (close) => (
    <>
      <p>{consequence}</p>
      <div class="row">
        <Button onClick={close}>{t("cancel")}</Button>
        <Button look="primary" onClick={closing(close, act)}>
          {verb}
        </Button>
      </div>
    </>
  ));
}

/** A dialog of buttons, each of which closes it. What is false is left out. */
export function openMenu(
  title: string,
  ...choices: ([label: string, act: () => unknown] | false | null | undefined)[]
) {
  openDialog(title, (close) =>
    choices.map(
      (choice) =>
        choice && (
          <Button key={choice[0]} onClick={closing(close, choice[1])}>
            {choice[0]}
          </Button>
        ),
    ),
  );
}

const closing = (close: () => void, act: () => unknown) => () => {
  close();
  act();
};
