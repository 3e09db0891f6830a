// Whole pages that say one thing: what is being waited for, or why there is nothing to show.

import { LOGO, ROOT } from "./address.ts";
import { Button, type Children, classes, LinkButton } from "./controls.tsx";
import { useFocus } from "./hooks.ts";
import { t } from "./text.ts";

/** A screen's heading, which takes the focus. */
export function Title({ look, focus = true, children }: Children & { look?: string; focus?: boolean }) {
  return (
    <h1 class={look ?? "headline"} tabIndex={-1} ref={useFocus<HTMLHeadingElement>(focus)}>
      {children}
    </h1>
  );
}

export function Waiting({ words = t("loading") }) {
  return (
    <main class="notice joining">
      <img src={LOGO} alt="" />
      <h1>{words}</h1>
    </main>
  );
}

/** Its children are ways on, which come before the one to the front page. */
export function Message({
  title,
  words,
  retry,
  children,
}: Children & { title: string; words: string; retry?: () => unknown }) {
  return (
    <main class="notice">
      <img src={LOGO} alt="" />
      <Title>{title}</Title>
      <p>{words}</p>
      <div class="row">
        {children}
        {retry && <Retry look={classes(!children && "primary", "large")} retry={retry} />}
        <LinkButton look={classes(!children && !retry && "primary", "large")} href={ROOT}>
          {t("front-page")}
        </LinkButton>
      </div>
    </main>
  );
}

export function Retry({ look, retry }: { look?: string; retry: () => unknown }) {
  return (
    <Button look={look} onClick={() => retry()}>
      {t("try-again")}
    </Button>
  );
}
