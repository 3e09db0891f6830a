// Forms, their fields, and the line that says what was wrong.

import type { InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../sdk.js";
import { type Children, classes } from "./controls.tsx";
import { orRefusal } from "./hooks.ts";
import { explain } from "./words.ts";

export const field = (id: string) => document.getElementById(id) as HTMLInputElement | null;

/** What is in a field. Fields keep their own text, so that no redrawing disturbs the typing. */
export const typed = (id: string) => field(id)?.value.trim() ?? "";

/** For a field whose text a browser must neither store nor send to a spelling service. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "none", spellcheck: false } as const;

export function Form({ look, submit, children }: Children & { look?: string; submit: () => unknown }) {
  const onSubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  return (
    <form class={look} noValidate onSubmit={onSubmit}>
      {children}
    </form>
  );
}

export type FormState = ReturnType<typeof useForm>;

/** Whether a form is waiting for the server, and which of its fields is at fault. */
export function useForm() {
  const [state, setState] = useState({ isBusy: false, id: "", words: "" });
  return {
    ...state,
    look: classes("panel entry", state.isBusy && "busy"),
    wait: () => setState({ isBusy: true, id: "", words: "" }),
    complain(id: string, words: string) {
      setState({ isBusy: false, id, words });
      field(id)?.focus();
    },
    about: (id: string) => ({
      "aria-invalid": id === state.id,
      "aria-describedby": id === state.id ? "fault" : undefined,
    }),
  };
}

/** `aside` goes under the field. */
type FieldProps = Omit<InputHTMLAttributes<HTMLInputElement>, "form"> & {
  id: string;
  label: string;
  form?: FormState;
  aside?: Children["children"];
};

export function Field({ label, form, aside, ...input }: FieldProps) {
  return (
    <>
      <div class="field">
        <label for={input.id}>{label}</label>
        <input autocomplete="off" maxLength={400} {...form?.about(input.id)} {...(input as object)} />
        {aside}
      </div>
      {form?.id === input.id && <Fault id="fault" words={form.words} />}
    </>
  );
}

export function Fault({ id, words }: { id?: string; words: string | Refusal | undefined }) {
  const ref = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (words && (id || ref.current?.closest("dialog"))) ref.current?.scrollIntoView({ block: "nearest" });
  }, [words]);
  return (
    <p id={id} class="fault" role="alert" ref={ref}>
      {words instanceof Refusal ? explain(words) : words}
    </p>
  );
}

/** For requests whose refusal is shown in place. `attempt` gives nothing if its request was refused. */
export function useAttempt() {
  const [refusal, setRefusal] = useState<Refusal>();
  async function attempt<Answer>(asking: Promise<Answer>) {
    setRefusal(undefined);
    const answer = await orRefusal(asking);
    if (!(answer instanceof Refusal)) return answer;
    setRefusal(answer);
    return undefined;
  }
  return [attempt, refusal] as const;
}
