// What a room shows of its past: a club's tables, and the ways to the rest.

import type { InRoom, RoomController } from "../room/controller.ts";
import { clubLink } from "../ui/address.ts";
import { Button, LinkButton } from "../ui/controls.tsx";
import { t } from "../ui/text.ts";
import { Leaderboard } from "./leaderboard.tsx";
import { openManagement } from "./management.tsx";
import { OpenRaces } from "./open-races.tsx";
import { openPastRaces } from "./past-races.tsx";
import type { Reader } from "./reader.ts";
import { Season } from "./season.tsx";

/** Tables are loaded again after a cut, a correction or a new name. */
function readerIn({ view, session, ask }: RoomController): Reader {
  const { code, club, title, has_password } = view.room;
  return {
    ask,
    club: code,
    me: view.person,
    version: session.online && `${club?.corrections} ${title} ${has_password} ${view.renames}`,
  };
}

export function ClubButtons({ room }: InRoom) {
  return (
    <div class="row club-buttons">
      {room.view.isOrganiser && <Button onClick={() => openManagement(room)}>{t("manage-club")}</Button>}
      <Button onClick={() => openPastRaces(room)}>{t("past-races")}</Button>
      {/* In a tab of its own, or the player would miss the next race. */}
      <LinkButton href={clubLink(room.view.room.code)} target="_blank">
        {t("clubs-page")}
      </LinkButton>
    </div>
  );
}

/** There is none while the results on show are the room's whole past. */
export function PastRacesButton({ room }: InRoom) {
  const { last_record, race } = room.view.room;
  if (!last_record || (race < 2 && room.view.results)) return null;
  return (
    <Button icon="trophy" onClick={() => openPastRaces(room)}>
      {t("past-races")}
    </Button>
  );
}

export function ClubTables({ room, withOpenRaces }: InRoom & { withOpenRaces?: boolean }) {
  const reader = readerIn(room);
  const { game, relaxed } = room.view.room.settings;
  return (
    <>
      {withOpenRaces && <OpenRaces reader={reader} />}
      <Season reader={reader} />
      <Leaderboard
        reader={reader}
        first={game}
        offered={room.session.welcome?.games ?? []}
        isRelaxed={relaxed}
      />
    </>
  );
}
