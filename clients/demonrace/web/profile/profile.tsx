// A player's own page: their stats in each game, and their latest races.

import { useState } from "preact/hooks";
import { HomeLink, PageHeader } from "../header/page-header.tsx";
import { RACES_WORTH_SAVING, SaveReminder } from "../identity/reminder.tsx";
import { lookUp, lookUpEach, unlessRefused } from "../net/visit.ts";
import { dailyOf } from "../open/words.ts";
import type { GameFigures } from "../protocol.js";
import { dailyLink, IDENTITY_PAGE } from "../ui/address.ts";
import { type Children, Choices, LinkButton, Panel, Table } from "../ui/controls.tsx";
import { chosenGame, gameTitle } from "../ui/games.ts";
import { useLoad, useTitle } from "../ui/hooks.ts";
import { Message, Title, Waiting } from "../ui/message.tsx";
import { recall } from "../ui/saved.ts";
import { locale, t } from "../ui/text.ts";
import { days, explain, finishTime } from "../ui/words.ts";
import { PastRaceRow, pastRaceLink } from "./past-race.tsx";
import { monthName, TimesChart } from "./times-chart.tsx";

/** The number of times that the server takes the median of. */
const TYPICAL_OF = 20;
/** As far back as the server lists daily deals. */
const DAYS_PLACED = 30;

async function load() {
  const [history, { games }] = await lookUp({ type: "history" }, { type: "figures" });
  const played = history.races.map((race) => dailyOf(race.open_race ?? "")?.game);
  const asks = games.map(({ game }) => ({
    type: "daily" as const,
    game,
    earlier: played.includes(game) ? DAYS_PLACED : 0,
  }));
  // The page can do without any of these that is refused.
  const [own, ...answers] = await lookUpEach({ type: "open_races" }, ...asks);
  const dailies = answers.flatMap((answer) => unlessRefused(answer) ?? []);
  return {
    history,
    games,
    dailies,
    openRaces: [
      ...(unlessRefused(own)?.races ?? []),
      ...dailies.flatMap(({ today, earlier }) => [today, ...earlier]),
    ],
  };
}

export function Profile() {
  const { value, refusal, reload } = useLoad(load);
  const [chosen, choose] = useState("");
  useTitle(t("your-figures"));
  if (refusal) return <Message title={t("figures-failed")} words={explain(refusal)} retry={reload} />;
  if (!value) return <Waiting />;
  const { history, games, dailies, openRaces } = value;
  if (!history.races.length) {
    return (
      <Message title={t("no-races-yet")} words={t("no-races-yet-why")}>
        <LinkButton look="large" href={IDENTITY_PAGE}>
          {t("i-played-elsewhere")}
        </LinkButton>
      </Message>
    );
  }
  const stats = games.find(({ game }) => game === (chosen || history.races[0].game)) ?? games.at(0);
  const best = history.bests.find((race) => race.game === stats?.game && race.time_ms === stats.best_ms);
  const figures = (
    <div class="stack">
      {stats ? (
        <Figures
          stats={stats}
          bestLink={best && pastRaceLink(best, history.player)}
          streak={dailies.find(({ today }) => today.game === stats.game)?.streak ?? 0}
        />
      ) : (
        <p class="faint">{t("nothing-counts")}</p>
      )}
    </div>
  );
  return (
    <div class="lobby own-page">
      <PageHeader brand={<HomeLink />} game={stats?.game ?? chosenGame()} />
      <main>
        <div class="own-head">
          <Title>{t("your-figures")}</Title>
          <p class="faint">
            <bdi>{recall("name")}</bdi>
          </p>
        </div>
        <div class="column">
          {stats && games.length === 1 ? (
            <Panel look="stack" title={gameTitle(stats.game)}>
              {figures}
            </Panel>
          ) : (
            <div class="panel stack">
              {stats && (
                <Choices
                  legend={t("game")}
                  options={games.map(({ game }) => [game, gameTitle(game)])}
                  value={stats.game}
                  choose={choose}
                />
              )}
              {figures}
            </div>
          )}
          {history.races.length >= RACES_WORTH_SAVING && <SaveReminder />}
        </div>
        <div class="column">
          <Panel title={t("your-recent-races")}>
            <ul class="listing">
              {history.races.map((race) => (
                <PastRaceRow key={race.id} race={race} me={history.player} openRaces={openRaces} />
              ))}
            </ul>
          </Panel>
        </div>
      </main>
    </div>
  );
}

const percent = (part: number, whole: number) =>
  whole ? (part / whole).toLocaleString(locale, { style: "percent" }) : "–";

function Tile({ name, value, children }: Children & { name: string; value: string | number }) {
  return (
    <div>
      <dt class="eyebrow">{name}</dt>
      <dd>
        <b>{value}</b>
        <small>{children}</small>
      </dd>
    </div>
  );
}

function Figures({ stats, bestLink, streak }: { stats: GameFigures; bestLink?: string; streak: number }) {
  const { races, cleared, contested, wins, best_ms, typical_ms, months } = stats;
  const times = months.flatMap((month) => month.times).length;
  return (
    <>
      <dl class="own-tiles">
        <Tile name={t("races-title")} value={races}>
          {t(contested ? "n-cleared" : "alone-or-open", { n: cleared })}
        </Tile>
        {contested ? (
          <Tile name={t("win-rate")} value={percent(wins, contested)}>
            {t("with-rivals", { n: wins, all: contested })}
          </Tile>
        ) : (
          <Tile name={t("cleared")} value={percent(cleared, races)}>
            {t("of-deals", { n: cleared, all: races })}
          </Tile>
        )}
        <Tile name={t("best-time")} value={finishTime(best_ms)}>
          {bestLink && <a href={bestLink}>{t("see-that-race")}</a>}
        </Tile>
        <Tile name={t("typical-time")} value={finishTime(typical_ms)}>
          {times > 1 && t("of-your-last", { n: Math.min(times, TYPICAL_OF) })}
        </Tile>
        {streak > 0 && (
          <Tile name={t("streak")} value={days(streak)}>
            <a href={dailyLink(stats.game)}>{t("daily-deal")}</a>
          </Tile>
        )}
      </dl>
      {times ? <TimesChart allMonths={months} /> : <p class="faint">{t("no-times")}</p>}
      <details class="own-months">
        <summary>{t("month-by-month")}</summary>
        <Table columns={[t("month"), t("races-title"), t("wins-title"), t("best"), t("typical")]}>
          {[...months].reverse().map((each) => (
            <tr key={each.month}>
              <th scope="row">{monthName(Date.parse(each.month), true)}</th>
              <td>{each.races}</td>
              <td>{each.contested ? each.wins : "–"}</td>
              <td>{finishTime(each.best_ms)}</td>
              <td>{finishTime(each.typical_ms)}</td>
            </tr>
          ))}
        </Table>
      </details>
    </>
  );
}
