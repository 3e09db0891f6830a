// Hooks for what every screen does: loading, waiting, and giving the focus and the title.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../sdk.js";

export interface Loading<Value> {
  /** The latest that came. It stays while another is on its way, and after a refusal. */
  value?: Value;
  refusal?: Refusal;
  reload: () => void;
}

/** Loads at the start and whenever an input changes, unless `load` gives false. */
export function useLoad<Value>(load: () => Promise<Value> | false, inputs: unknown[] = []): Loading<Value> {
  const [state, setState] = useState<Omit<Loading<Value>, "reload">>({});
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    let isWanted = true;
    const loading = load();
    if (loading) {
      orRefusal(loading).then((outcome) => {
        if (isWanted)
          setState(({ value }) =>
            outcome instanceof Refusal ? { value, refusal: outcome } : { value: outcome },
          );
      });
    }
    return () => {
      isWanted = false;
    };
  }, [...inputs, tries]);
  return { ...state, reload: () => setTries((count) => count + 1) };
}

export function orRefusal<Value>(asking: Promise<Value>): Promise<Value | Refusal> {
  return asking.catch((fault) => {
    if (fault instanceof Refusal) return fault;
    throw fault;
  });
}

/** Calls the latest `act` every so often, unless `ms` is false. */
export function useInterval(ms: number | false, act: () => unknown) {
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    const timer = ms === false ? 0 : setInterval(() => latest.current(), ms);
    return () => clearInterval(timer);
  }, [ms]);
}

/** Gives a reading of the clock, and draws the component again whenever that changes. */
export function useClock<Reading extends string | number | boolean>(read: () => Reading) {
  const [, setReading] = useState<Reading>();
  useInterval(50, () => setReading(read()));
  return read();
}

/** Shows a choice from when it is made until the server has answered, and otherwise the true value. */
export function useChoice<Value>(value: Value, ask: (value: Value) => unknown) {
  const [pending, setPending] = useState<{ value: Value }>();
  const choose = async (value: Value) => {
    const choice = { value };
    setPending(choice);
    await ask(value);
    setPending((latest) => (latest === choice ? undefined : latest));
  };
  return [pending ? pending.value : value, choose] as const;
}

/** The element with this ref takes the focus when it is first drawn. */
export function useFocus<Target extends HTMLElement>(wanted = true) {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    if (wanted) ref.current?.focus({ preventScroll: true });
  }, []);
  return ref;
}

/** Whether the focus may be moved without taking it from a field. */
export const isNotTyping = () => !(document.activeElement instanceof HTMLInputElement);

export function useTitle(title: string) {
  useLayoutEffect(() => {
    document.title = `${title} · Demonrace`;
  }, [title]);
}
