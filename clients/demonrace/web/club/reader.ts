// What a club's tables need, whether they are shown in its room or on its page.

import type { Ask } from "../net/visit.ts";
import { useInterval, useLoad } from "../ui/hooks.ts";

const UPDATING_MS = 1000;

export interface Reader {
  ask: Ask;
  club: string;
  me: string;
  /** It changes whenever a table may have. It is false while the server cannot be asked. */
  version: string | false;
}

/** Loads a table again whenever it may have changed, and for as long as the server is still counting it. */
export function useTable<Table extends object>(
  { version }: Reader,
  load: () => Promise<Table>,
  inputs: unknown[] = [],
) {
  const table = useLoad(() => version !== false && load(), [version, ...inputs]);
  useInterval(
    Boolean(table.value && "updating" in table.value && table.value.updating) && UPDATING_MS,
    table.reload,
  );
  return table;
}
