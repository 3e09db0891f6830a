// The page at /overlay/CODE: a room's bars and match table on nothing, for a stream or another site's frame.
// It watches as a stranger and has no controls, so a site that frames it can do nothing in anyone's name.

import { useLayoutEffect, useState } from "preact/hooks";
import { MatchTable, TeamTable } from "../match/tables.tsx";
import { progress } from "../match/words.ts";
import { Session } from "../net/session.ts";
import type { View } from "../net/view.ts";
import { Bars } from "../room/bars.tsx";
import { gameTitle } from "../ui/games.ts";
import { useInterval } from "../ui/hooks.ts";
import { redraw, useRedraw } from "../ui/redraw.ts";
import { optional, t } from "../ui/text.ts";
import { clockTime, explain, players } from "../ui/words.ts";

const TICK_MS = 250;
// Nobody is there to reload a stream's source.
const RETRY_MS = 15_000;
const PASSING = ["room_locked", "room_full", "server_full", "rate_limited"];

type Shown = { view: View; now: () => number };

export function Overlay() {
  const [shown, setShown] = useState<Shown>();
  const [notice, setNotice] = useState("");
  useRedraw();
  useInterval(TICK_MS, redraw);
  useLayoutEffect(function watch() {
    const code = decoded(/.*\/overlay\/([^/]+)/.exec(location.pathname)?.[1] ?? "");
    const password = decoded(/^#password=(.*)/.exec(location.hash)?.[1] ?? "") || null;
    window.onhashchange = () => location.reload();
    const session: Session = new Session(
      { name: "Overlay", token: "", onlooker: false },
      { type: "join", code, watch: true, password },
      {
        heard: (view) => setShown({ view, now: session.now }),
        connected: (online) => setNotice(online ? "" : t("reconnecting")),
        ended(reason) {
          setShown(undefined);
          setNotice(optional(`overlay-${reason.code}`) ?? explain(reason));
          if (PASSING.includes(reason.code)) setTimeout(watch, RETRY_MS);
        },
      },
    );
  }, []);
  const only = new URLSearchParams(location.search).get("only");
  return (
    <main class="stream-overlay">
      <section hidden={!notice}>
        <p role="status">{notice}</p>
      </section>
      {shown && only !== "match" && <RacePanel {...shown} />}
      {shown && only !== "bars" && <MatchPanel {...shown} />}
    </main>
  );
}

function RacePanel({ view, now }: Shown) {
  const { phase, race, settings, starts_at } = view.room;
  const elapsed = now() - (starts_at ?? 0);
  const idle = view.racers.length
    ? t("status-won")
    : t("players-here", { players: players(view.contenders.length) });
  const clock =
    phase === "racing"
      ? clockTime(elapsed)
      : phase === "countdown"
        ? t("starts-in", { n: Math.max(1, Math.ceil(-elapsed / 1000)) })
        : idle;
  return (
    <section aria-label={t("race")}>
      {/* A club's title is often its name, which would let a viewer in. */}
      <header>
        <h2>{gameTitle(settings.game)}</h2>
        <b role="timer">{clock}</b>
      </header>
      <div class="standings">
        <Bars key={race} view={view} />
      </div>
    </section>
  );
}

function MatchPanel({ view }: Shown) {
  const { match } = view.room;
  if (!match?.played) return null;
  return (
    <section class="match" aria-label={t("match")}>
      <header>
        <h2>{progress(match)}</h2>
      </header>
      {match.teams.length > 0 && (
        <div class="standings">
          <TeamTable match={match} members={view.teamMembers} />
        </div>
      )}
      <div class="standings">
        <MatchTable match={match} />
      </div>
    </section>
  );
}

function decoded(text: string) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
