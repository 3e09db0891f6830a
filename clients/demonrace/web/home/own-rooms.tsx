// The front page's ways back to the rooms that hold our seat, and its call to a race that is running.

import { checkRun, checkSeats, seats } from "../net/seats.ts";
import { titleOf } from "../open/words.ts";
import { openRaceLink, ROOT, roomLink } from "../ui/address.ts";
import { bdi, Icon, LinkButton } from "../ui/controls.tsx";
import { useInterval, useLoad } from "../ui/hooks.ts";
import { recall } from "../ui/saved.ts";
import { rich, t } from "../ui/text.ts";

// A race can start without us while this page is open.
const CHECK_MS = 4000;

type Known = ReturnType<typeof useOwnRooms>;

export function useOwnRooms() {
  const { value: [known, run] = [], reload } = useLoad(() => Promise.all([checkSeats(), checkRun()]));
  useInterval(
    CHECK_MS,
    async () => !document.hidden && (seats().length || recall("run")) && (await serverIsUp()) && reload(),
  );
  const rooms = seats().map((code) => {
    const { title, racing } = known?.find((room) => room.code === code) ?? {};
    return { href: roomLink(code), name: title ?? t("room-named", { code }), racing };
  });
  return {
    rooms,
    running: run ? { href: openRaceLink(run.id), name: titleOf(run) } : rooms.find((room) => room.racing),
  };
}

/** Firefox delays each socket that follows a failed one, so HTTP goes first. */
async function serverIsUp() {
  const answer = await fetch(`${ROOT}readyz`, { cache: "no-store" }).catch(() => undefined);
  return answer && answer.status < 500;
}

export function OwnRooms({ rooms }: Known) {
  if (!rooms.length) return null;
  return (
    <nav class="own-rooms" aria-label={t("your-rooms")}>
      {rooms.map(({ href, name, racing }) => (
        <a key={href} href={href}>
          <span>{rich("back-to", { name: bdi(name) })}</span>
          {racing && <span class="chip good">{t("status-racing")}</span>}
        </a>
      ))}
    </nav>
  );
}

export function RaceCall({ running }: Known) {
  return (
    <div class="race-call" role="status">
      {running && (
        <LinkButton look="primary" icon="flag" href={running.href}>
          <span class="who">
            <b>{t("race-is-running")}</b>
            <span>{rich("return-to", { name: bdi(running.name) })}</span>
          </span>
          <Icon name="next" />
        </LinkButton>
      )}
    </div>
  );
}
