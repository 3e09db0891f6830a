// The logo, and the bar that carries it above a page.

import type { ComponentChildren } from "preact";
import { LOGO, ROOT } from "../ui/address.ts";
import { type Children, IconButton } from "../ui/controls.tsx";
import { Title } from "../ui/message.tsx";
import { t } from "../ui/text.ts";
import { openPreferences } from "./preferences.tsx";
import { openRules } from "./rules.tsx";

export function Wordmark({ tag: Tag = "p" }: { tag?: "h1" | "p" }) {
  return (
    <Tag class="wordmark" translate={false}>
      <img src={LOGO} alt="" />
      <span>
        Demon<em>race</em>
      </span>
    </Tag>
  );
}

export function HomeLink() {
  return (
    <a class="home-link" href={ROOT}>
      <Wordmark />
    </a>
  );
}

/** The brand of a page whose title is in its header. `back` takes the logo's place, and children follow. */
export function HeaderTitle({
  look,
  title,
  note,
  back,
  children,
}: Children & { look: string; title: ComponentChildren; note: string; back?: ComponentChildren }) {
  return (
    <div class={look}>
      {back ?? (
        <a href={ROOT}>
          <img src={LOGO} alt="Demonrace" />
        </a>
      )}
      <div>
        <Title focus={!back}>{title}</Title>
        <p class="faint">{note}</p>
      </div>
      {children}
    </div>
  );
}

export function Tools({ game }: { game: string }) {
  return (
    <>
      <IconButton icon="help" label={t("how-to-play")} onClick={() => openRules(game)} />
      <IconButton icon="sliders" label={t("preferences")} onClick={openPreferences} />
    </>
  );
}

export function PageHeader({
  brand,
  game,
  children,
}: Children & { brand?: ComponentChildren; game: string }) {
  return (
    <header class="page-header">
      {brand}
      <div class="tools">
        <Tools game={game} />
        {children}
      </div>
    </header>
  );
}
