// A club's open races that can still be played. Those that have closed are among its past races.

import { OpenRaceRow } from "../open/race-row.tsx";
import { LinkButton, Panel } from "../ui/controls.tsx";
import { Fault } from "../ui/forms.tsx";
import { t } from "../ui/text.ts";
import { type Reader, useTable } from "./reader.ts";

/** `opening` is the link by which an organiser opens one. */
export function OpenRaces({ reader, opening }: { reader: Reader; opening?: string | false }) {
  const { value, refusal } = useTable(reader, () => reader.ask({ type: "open_races", club: reader.club }));
  const soonestFirst = value?.races.filter((race) => !race.closed).reverse() ?? [];
  if (!soonestFirst.length && !opening) return null;
  return (
    <Panel look="stack open-races" title={t("open-races")}>
      {soonestFirst.length ? (
        <ul class="listing">
          {soonestFirst.map((race) => (
            <OpenRaceRow key={race.id} race={race} />
          ))}
        </ul>
      ) : (
        <p class="faint">{t("open-races-pitch")}</p>
      )}
      <Fault words={refusal} />
      {opening && (
        <LinkButton look="copy-text" icon="flag" href={opening}>
          {t("open-a-race")}
        </LinkButton>
      )}
    </Panel>
  );
}
