// The finished races of a club or of any room, each with its standings and its replay.

import { useState } from "preact/hooks";
import type { Ask } from "../net/visit.ts";
import type { ListedRace } from "../protocol.js";
import type { RoomController } from "../room/controller.ts";
import { openRaceLink, replayLink } from "../ui/address.ts";
import { Button, bdi, classes, LinkButton, Scroller, Table } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Fault, useAttempt } from "../ui/forms.tsx";
import { gameTitle } from "../ui/games.ts";
import { useLoad } from "../ui/hooks.ts";
import { CopyButton, textRow } from "../ui/sharing.tsx";
import { rich, t } from "../ui/text.ts";
import { dayOf, facts, timeOrCards } from "../ui/words.ts";

interface Props {
  ask: Ask;
  me: string;
  /** Without one, the races are those of the room that we are in. */
  club?: string;
  mayStrike?: boolean;
  /** The list is loaded again whenever this changes. */
  version?: unknown;
}

export function openPastRaces({ view, ask }: RoomController) {
  openDialog(t("past-races"), () => (
    <PastRaces ask={ask} me={view.person} club={view.room.club?.name} mayStrike={view.isOrganiser} />
  ));
}

export function PastRaces(props: Props) {
  const { ask, club, version } = props;
  const [known] = useState(new Map<number, ListedRace>());
  const page = async (before?: number) => {
    const { races, more } = await ask({ type: "past_races", club, before, brief: true });
    for (const race of races) known.set(race.number, race);
    return more;
  };
  const [before, setBefore] = useState<number>();
  const latest = useLoad(page, [version]);
  const earlier = useLoad(() => before !== undefined && page(before), [before]);
  const { refusal, reload } = latest.refusal ? latest : earlier;
  const races = [...known.values()].sort((a, b) => b.number - a.number);
  return (
    <div class="stack">
      {!races.length && !refusal && (
        <p class="faint">{t(latest.value === undefined ? "loading" : "no-race-yet")}</p>
      )}
      <ul class="past-races" aria-label={t("past-races")}>
        {races.map((race) => (
          <Item key={race.number} {...props} race={race} />
        ))}
      </ul>
      <Fault words={refusal} />
      {(refusal || (earlier.value ?? latest.value)) && (
        <Button onClick={refusal ? reload : () => setBefore(races.at(-1)?.number)}>
          {t(refusal ? "try-again" : "earlier-races")}
        </Button>
      )}
    </div>
  );
}

function Item({ ask, me, club, mayStrike, race }: Props & { race: ListedRace }) {
  const { id, number, game, ended_at, counts, standings, racers, open_race } = race;
  const [wasOpened, setOpened] = useState(false);
  const [struck = race.struck, setStruck] = useState<boolean>();
  const [attempt, refusal] = useAttempt();
  const winner = standings.find(({ player }) => player === race.winner);
  const title = t("race-number", { n: number });
  const hasPoints = standings.some(({ points }) => typeof points === "number");
  const link = (player?: string) => (open_race ? openRaceLink(id) : replayLink(id, player));
  const text = () => [
    `${t("text-race", { n: number })}, ${dayOf(ended_at)}`,
    ...standings.map((row) => textRow(row.place, row.name, timeOrCards(row))),
    link(),
  ];
  const strike = async () =>
    (await attempt(ask({ type: "strike", id, struck: !struck }))) && setStruck(!struck);
  return (
    <li>
      <details onToggle={() => setOpened(true)}>
        <summary>
          <span class="who">
            <span>
              <b>{title}</b> ·{" "}
              {winner ? rich("won", { name: bdi(winner.name) }) : t(counts ? "no-winner" : "does-not-count")}
            </span>
            <small>
              {facts(
                dayOf(ended_at),
                open_race && t("open-race"),
                gameTitle(game),
                t("n-racers", { n: racers }),
              )}
            </small>
          </span>
          <span class="chip">{struck ? t("struck") : club && !race.season && t("not-in-season")}</span>
        </summary>
        {wasOpened && (
          <div class="stack">
            <div class="row">
              <LinkButton
                look="copy-text"
                icon="eye"
                href={link(standings.find(({ player }) => player === me)?.player)}
                target="_blank"
              >
                {t(open_race ? "its-page" : "replay")}
              </LinkButton>
              <CopyButton label={t("copy-results")} lines={text} />
              {mayStrike && counts && (
                <Button look="copy-text" onClick={strike}>
                  {t(struck ? "put-back" : "strike")}
                </Button>
              )}
            </div>
            <Fault words={refusal} />
            <Scroller look="club-table" label={title}>
              <Table
                label={title}
                columns={[t("place"), t("player"), t("result"), hasPoints && t("points-title")]}
              >
                {standings.map((row) => (
                  <tr key={row.player} class={classes(row.player === me && "mine")}>
                    <td>
                      <span class="medal">{row.place}</span>
                    </td>
                    <th scope="row">
                      <bdi>{row.name}</bdi>
                      {row.kind === "bot" && <small> {t("bot")}</small>}
                    </th>
                    <td>{timeOrCards(row)}</td>
                    {hasPoints && <td class="points">{row.points ?? "–"}</td>}
                  </tr>
                ))}
              </Table>
            </Scroller>
          </div>
        )}
      </details>
    </li>
  );
}
