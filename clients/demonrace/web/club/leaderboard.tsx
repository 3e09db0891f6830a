// A club's leaderboard.

import { useState } from "preact/hooks";
import type { Ranking } from "../protocol.js";
import { replayLink } from "../ui/address.ts";
import { Choices, ListingRow, Panel, Select } from "../ui/controls.tsx";
import { gameTitle } from "../ui/games.ts";
import { Retry } from "../ui/message.tsx";
import { t } from "../ui/text.ts";
import { dayOf, facts, finishTime, wins } from "../ui/words.ts";
import { type Reader, useTable } from "./reader.ts";

export function Leaderboard({
  reader,
  first,
  offered,
  isRelaxed,
}: {
  reader: Reader;
  first: string;
  offered: string[];
  isRelaxed?: boolean;
}) {
  const [game, setGame] = useState(first);
  const [period, setPeriod] = useState("week");
  const { value, refusal, reload } = useTable(
    reader,
    () => reader.ask({ type: "leaderboard", club: reader.club, game }),
    [game],
  );
  const ranking = period === "week" ? value?.this_week : value?.all_time;
  return (
    <Panel look="leaderboard stack" title={t("leaderboard")}>
      <div class="rankings">
        <Select
          aria-label={t("leaderboard-of")}
          options={offered.map((id) => [id, gameTitle(id)])}
          value={game}
          choose={setGame}
        />
        <Choices
          legend={t("period")}
          options={[
            ["week", t("this-week")],
            ["all", t("all-time")],
          ]}
          value={period}
          choose={setPeriod}
        />
      </div>
      {isRelaxed && <p class="faint">{t("leaderboard-relaxed")}</p>}
      <div class="rankings">
        {refusal ? (
          <>
            <p class="faint">{t("leaderboard-failed")}</p>
            <Retry retry={reload} />
          </>
        ) : (
          ranking && (
            <>
              <List title={t("most-wins")} entries={ranking.wins} me={reader.me} />
              <List title={t("best-times")} entries={ranking.times} me={reader.me} />
            </>
          )
        )}
      </div>
    </Panel>
  );
}

function List({ title, entries, me }: { title: string; entries: Ranking["wins" | "times"]; me: string }) {
  const rows = entries.map((entry) => {
    const { id, player, name, tag, ended_at } = entry;
    // In a tab of its own, or the player would miss the next race.
    return (
      <ListingRow
        key={player}
        href={replayLink(id, player)}
        target="_blank"
        look={player === me && "mine"}
        title={name}
        note={facts(tag && `#${tag}`, player === me && t("you"), ended_at && dayOf(ended_at))}
      >
        <b>{"wins" in entry ? wins(entry.wins) : finishTime(entry.time_ms)}</b>
      </ListingRow>
    );
  });
  return (
    <div>
      <h3 class="eyebrow">{title}</h3>
      {rows.length ? (
        <ol class="listing" aria-label={title}>
          {rows}
        </ol>
      ) : (
        <p class="faint">{t("nobody-yet")}</p>
      )}
    </div>
  );
}
