// What the pages that lead into a room share: the picture, the name, and what is wrong with either.

import type { ComponentChildren } from "preact";
import { PageHeader, Wordmark } from "../header/page-header.tsx";
import type { Entry } from "../net/session.ts";
import { enter, type Options } from "../room/entry.tsx";
import type { Refusal } from "../sdk.js";
import { routeIn } from "../ui/address.ts";
import type { Children } from "../ui/controls.tsx";
import { Field, type FormState, field, typed, useForm } from "../ui/forms.tsx";
import { useFocus } from "../ui/hooks.ts";
import { recall, remember } from "../ui/saved.ts";
import { t } from "../ui/text.ts";
import { explain } from "../ui/words.ts";

const FACES = [
  ["10", "♣"],
  ["J", "♦"],
  ["Q", "♠"],
  ["K", "♥"],
  ["A", "♠"],
];

export type EntryForm = ReturnType<typeof useEntry>;

/** `go` enters a room under the name that is typed. A name is needed where friends will look for it. */
export function useEntry() {
  const form = useForm();
  const refused = (reason: Refusal) => {
    if (reason.code === "no_such_room" && field("code")) form.complain("code", t("no-such-code"));
    else form.complain("name", explain(reason));
  };
  const go = (entry: Entry, options: Options = {}) => {
    const name = field("name") ? typed("name") : recall("name");
    if (!name && (options.role ?? "play") === "play" && !options.alone && entry.type !== "quick_race")
      return form.complain("name", t("give-a-name"));
    if (entry.type === "join" && !entry.code) return form.complain("code", t("give-a-code"));
    form.wait();
    enter(name, entry, { refused, ...options });
  };
  return { ...form, go };
}

export function NameField({ form, focus = true }: { form: FormState; focus?: boolean }) {
  return (
    <Field
      id="name"
      form={form}
      label={t("your-name")}
      defaultValue={recall("name")}
      autocomplete="nickname"
      ref={useFocus<HTMLInputElement>(focus && !recall("name"))}
    />
  );
}

/** `call` takes the place of the picture, so that nothing else moves when it comes. */
export function EntryPage({
  form,
  game,
  call,
  below,
  children,
}: Children & { form: EntryForm; game: string; call?: ComponentChildren; below?: ComponentChildren }) {
  /** A link takes a name that has just been typed with it. */
  const followLink = (click: MouseEvent) => {
    const link = click.target instanceof Element && click.target.closest("a");
    if (
      !link ||
      ["", recall("name")].includes(typed("name")) ||
      click.ctrlKey ||
      click.metaKey ||
      click.shiftKey
    )
      return;
    const { code, role } = routeIn(link.href);
    if (!code) return remember("name", typed("name"));
    click.preventDefault();
    form.go({ type: "join", code }, { role });
  };
  return (
    <div class="home" onClickCapture={followLink}>
      <PageHeader game={game} />
      <main>
        <div class="hero">
          {call}
          <div class="hero-fan" aria-hidden="true">
            {FACES.map(([rank, suit]) => (
              <i key={rank} data-rank={rank} data-suit={`${suit}\ufe0e`} />
            ))}
          </div>
          <Wordmark tag="h1" />
          <p>{t("tagline")}</p>
        </div>
        <div class={form.look}>{children}</div>
        {below}
      </main>
    </div>
  );
}
