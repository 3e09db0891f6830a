// The page for someone whom a link challenges to beat a run.

import { ask } from "../net/visit.ts";
import { ROOT, type RunOf } from "../ui/address.ts";
import { Button, bdi, LinkButton } from "../ui/controls.tsx";
import { Form } from "../ui/forms.tsx";
import { chosenGame, gameTitle } from "../ui/games.ts";
import { useLoad } from "../ui/hooks.ts";
import { rich, t } from "../ui/text.ts";
import { explain, finishTime, moves } from "../ui/words.ts";
import { EntryPage, NameField, useEntry } from "./entry-card.tsx";

export function Challenge({ ghost }: { ghost: RunOf }) {
  const form = useEntry();
  const { value: recap, refusal } = useLoad(() => ask({ type: "recap", id: ghost.id }));
  const run = recap?.runs.find(
    ({ player, status, kind }) => player === ghost.player && status === "won" && kind !== "ghost",
  );
  const game = recap?.game ?? chosenGame();
  const why = () => {
    if (!refusal) return t("no-such-winner");
    return refusal.code === "no_such_record" ? t("ghost-gone") : explain(refusal);
  };
  return (
    <EntryPage form={form} game={game}>
      {run ? (
        <>
          <div class="invited">
            <h2 class="room-title">{rich("beat-their-time", { name: bdi(run.name) })}</h2>
            <p class="headline to-beat">{finishTime(run.time_ms)}</p>
            <p class="pitch">{t("challenge-terms", { game: gameTitle(game), moves: moves(run.moves) })}</p>
          </div>
          <Form look="stack" submit={() => form.go({ type: "create", settings: { ghost } }, { alone: true })}>
            <NameField form={form} />
            <Button type="submit" look="primary large">
              {t("race-the-ghost")}
            </Button>
          </Form>
        </>
      ) : recap || refusal ? (
        <>
          <p class="invited" role="alert">
            {why()}
          </p>
          <LinkButton look="primary large" href={ROOT}>
            {t("front-page")}
          </LinkButton>
        </>
      ) : (
        <p class="pitch">{t("finding-race")}</p>
      )}
    </EntryPage>
  );
}
