// The dialog that explains a game with cards, and its controls.

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { paint } from "../board/cards.js";
import { keys } from "../board/keyboard.js";
import { cardName } from "../board/names.js";
import { lessonLink } from "../ui/address.ts";
import { Choices, LinkButton } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { gameChoices, gameOf } from "../ui/games.ts";
import { type MessageId, t } from "../ui/text.ts";

/** A rule, and the runs of cards that show it. */
type Rule = [MessageId, ...runs: string[]];

const FAN: Rule[] = [
  ["rule-fan-bank", "AH 2H 3H 4H"],
  ["rule-fan-move", "?? ?? 9C"],
  ["rule-fan-build", "8S 7H 6C"],
  ["rule-fan-redeal"],
];
const RULES: Record<string, Rule[]> = {
  "demon-fan": [...FAN, ["rule-fan-shorter"]],
  "demon-fan-hard": [...FAN, ["rule-fan-deep"]],
  "demons-and-thieves": [
    ["rule-thieves-bank", "QD KD AD 2D"],
    ["rule-thieves-build", "8S 7H 6C", "2H AH KH"],
    ["rule-thieves-runs"],
    ["rule-thieves-reserve"],
    ["rule-thieves-stock"],
  ],
};

export function openRules(game: string) {
  openDialog(t("how-to-play"), () => <Rules first={game} />);
}

function Rules({ first }: { first: string }) {
  const [game, setGame] = useState(first);
  // A lesson would take a player away from their room.
  const target = document.querySelector(".race, .start-bar") ? "_blank" : undefined;
  return (
    <>
      <Choices legend={t("game")} options={gameChoices()} value={game} choose={setGame} />
      <ol class="rules">
        {RULES[game]?.map(([id, ...runs]) => (
          <li key={id}>
            {t(id)}
            <div class="examples">
              {runs.map((run) => (
                <Example key={run} cards={run.split(" ")} />
              ))}
            </div>
          </li>
        ))}
      </ol>
      <LinkButton href={lessonLink(gameOf(game).lesson)} target={target}>
        {t("learn")}
      </LinkButton>
      <h3>{t("the-race")}</h3>
      <p>{t("help-race")}</p>
      <p>{t("help-tap")}</p>
      <p>{t("help-long-press")}</p>
      <h3>{t("misses")}</h3>
      <p>{t("help-misses")}</p>
      <p>{t("help-relaxed")}</p>
      <h3>{t("pace")}</h3>
      <p>{t("help-pace")}</p>
      <h3>{t("keyboard")}</h3>
      <dl class="keys">
        {keys().map(([key, use]) => (
          <Fragment key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{use}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

function Example({ cards }: { cards: string[] }) {
  return (
    <span class="example" role="img" aria-label={cards.map(cardName).join(", ")}>
      {cards.map((card) => (
        <span class="board-card" ref={(node) => void (node && paint(node, card))} />
      ))}
    </span>
  );
}
