// Practice on a finished race's deal.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "../board/moves.js";
import { autoAces } from "../header/preferences.tsx";
import { Unread } from "../replay/unread.tsx";
import { type RunOf, reviewLink } from "../ui/address.ts";
import { Button, LinkButton } from "../ui/controls.tsx";
import { useLoad } from "../ui/hooks.ts";
import { Waiting } from "../ui/message.tsx";
import { t } from "../ui/text.ts";
import type { Asker } from "./asker.ts";
import { PracticeGame } from "./practice-game.ts";
import { offer, PracticeTable } from "./practice-table.tsx";

// Safari refuses a page that changes its history very often.
const SAVE_MS = 400;

/** `seq` counts the moves of that run to start after. Without it this is a fresh try, which gives nothing away. */
export function Practice({
  asker,
  id,
  game,
  player,
  seq,
}: RunOf & { asker: Asker; game: string; seq?: number }) {
  const {
    value: practice,
    refusal,
    reload,
  } = useLoad(() => PracticeGame.open(asker, { id, player, seq: seq ?? 0 }, history.state?.moves ?? []));
  const { value: findings } = useLoad(() => seq !== undefined && asker.findings(id, player));
  const saving = useRef(0);
  useLayoutEffect(() => () => clearTimeout(saving.current), []);
  if (!practice)
    return refusal ? (
      <Unread page="review" refusal={refusal} retry={reload} />
    ) : (
      <Waiting words={t("loading-review")} />
    );
  const save = (moves = practice.moves) => {
    clearTimeout(saving.current);
    saving.current = 0;
    history.replaceState({ ...history.state, moves }, "");
  };
  const startOver = () => {
    save([]);
    reload();
  };
  const whatWasThere = (board: Board) => {
    if (!findings || practice.moves.length) return undefined;
    const { last_winnable: last, pauses, line } = findings;
    if (last && last.seq === seq) {
      practice.line = line;
      return offer(t("solver-says"), last.move, board, game);
    }
    const pause = pauses.find((pause) => pause.seq === seq);
    return pause?.move ? offer(t("there-to-find"), pause.move, board, game) : undefined;
  };
  return (
    <PracticeTable
      key={practice}
      practice={practice}
      game={game}
      title={t("practice")}
      note={t("counts-for-nothing")}
      back={
        <LinkButton
          look="round"
          icon="previous"
          href={reviewLink(id, player)}
          aria-label={t("back-to-review")}
        />
      }
      // An ace that went up by itself would change a position from the review, or leave the solver's line.
      autoAces={() => autoAces() && !practice.line.length && (seq === undefined || practice.moves.length > 0)}
      caption={whatWasThere}
      onMove={() => {
        saving.current ||= setTimeout(save, SAVE_MS);
      }}
    >
      <Button onClick={startOver}>{t(seq ? "back-to-move" : "start-over", { n: seq ?? 0 })}</Button>
    </PracticeTable>
  );
}
