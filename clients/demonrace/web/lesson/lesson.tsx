// A game's lesson: practice on a fixed, easy deal, with captions that point at its cards.

import { useRef } from "preact/hooks";
import type { Board } from "../board/moves.js";
import { cardName } from "../board/names.js";
import { useAsker } from "../review/asker.ts";
import { PracticeGame } from "../review/practice-game.ts";
import { type Caption, PracticeTable } from "../review/practice-table.tsx";
import { quickRaceLink, ROOT, roomLink } from "../ui/address.ts";
import { LinkButton } from "../ui/controls.tsx";
import { gameOf, gameTitle } from "../ui/games.ts";
import { useLoad, useTitle } from "../ui/hooks.ts";
import { Message, Waiting } from "../ui/message.tsx";
import { redraw } from "../ui/redraw.ts";
import { remember } from "../ui/saved.ts";
import { t } from "../ui/text.ts";
import { explain } from "../ui/words.ts";
import { cardsOf, STEPS, type Step } from "./steps.ts";

/** `room` is one that the newcomer has been invited to. */
export function Lesson({ game: wanted, room }: { game: string; room: string }) {
  const game = gameOf(wanted).lesson;
  const asker = useAsker();
  const {
    value: practice,
    refusal,
    reload,
  } = useLoad(() => PracticeGame.open(asker, { id: `lesson-${game}` }, []));
  const left = useRef(new Set(STEPS[game])).current;
  const shown = useRef<{ step: Step; board: Board } | undefined>(undefined);
  useTitle(t("lesson"));
  if (!practice)
    return refusal ? <Message title={t("lesson")} words={explain(refusal)} retry={reload} /> : <Waiting />;

  const caption = (board: Board): Caption => {
    const { step: last, board: before } = shown.current ?? {};
    if (last && before && before !== board && last.fits(practice.moves.at(-1) ?? "", before))
      left.delete(last);
    const step = [...left].find(({ fits }) => board.legal.some((move) => fits(move, board)));
    const move = step && board.legal.find((move) => step.fits(move, board));
    shown.current = step && { step, board };
    if (step && move) {
      const { card, target = card } = cardsOf(move, board);
      return { move, words: t(step.caption, card ? { card: cardName(card), target: cardName(target) } : {}) };
    }
    if (left.size && board.status !== "won") return { words: t("lesson-your-turn") };
    return { words: t("lesson-done") };
  };
  const onMove = () => {
    if (!left.size) remember("learnt", "yes");
    redraw();
  };
  const away = room ? roomLink(room) : ROOT;
  const onward = room ? "join-the-race" : asker.hasQuickRace ? "race-now" : "front-page";
  return (
    <PracticeTable
      practice={practice}
      game={game}
      look="lesson"
      title={t("lesson")}
      note={gameTitle(game)}
      back={<LinkButton look="round" icon="previous" href={away} aria-label={t("back")} />}
      autoAces={() => false}
      caption={caption}
      onMove={onMove}
    >
      <LinkButton
        look={!left.size && "onward"}
        href={!left.size && onward === "race-now" ? quickRaceLink(game) : away}
        onClick={() => remember("learnt", "yes")}
      >
        {t(left.size ? "skip" : onward)}
      </LinkButton>
    </PracticeTable>
  );
}
