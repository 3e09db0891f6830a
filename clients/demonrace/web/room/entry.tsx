// Leads into a room and out again, and says why when the server will not have us.

import { BigScreen } from "../big-screen/big-screen.tsx";
import { openManagement } from "../club/management.tsx";
import { noteRace } from "../identity/reminder.tsx";
import { Lobby } from "../lobby/lobby.tsx";
import { QuickLobby } from "../lobby/quick-lobby.tsx";
import { forgetSeat, noteClub, noteSeat, vacateOtherSeats } from "../net/seats.ts";
import { type Entry, Session } from "../net/session.ts";
import type { View } from "../net/view.ts";
import { isFinal, ownToken } from "../net/visit.ts";
import { Race } from "../race/race.tsx";
import type { Refusal } from "../sdk.js";
import { currentRoute, openRaceLink, quickRaceLink, ROOT, type Role, roomLink } from "../ui/address.ts";
import { bdi } from "../ui/controls.tsx";
import { FIRST_PACER } from "../ui/games.ts";
import { Waiting } from "../ui/message.tsx";
import { notify, post, showOffline } from "../ui/notices.tsx";
import { present } from "../ui/page.tsx";
import { navigate, recall, remember, setAddress } from "../ui/saved.ts";
import { rich, t } from "../ui/text.ts";
import { type InRoom, RoomController } from "./controller.ts";
import { giveUpSeat } from "./leaving.tsx";
import { Refused, Secret } from "./refused.tsx";

export interface Options {
  role?: Role;
  /** Whether to start a race at once. */
  alone?: boolean;
  /** Whether to open an organiser's tools at once. */
  manage?: boolean;
  /** The entry is given up unless it has been made by then. */
  patienceMs?: number;
  /** Gets the faults that a form can mend. */
  refused?: (reason: Refusal) => void;
}

let session: Session | undefined;
let room: RoomController | undefined;

/** Shows what the address bar asks for, afresh. */
const reroute = () => navigate(location.href, "replaceState");

/** Closes the room's connection, and keeps the seat. */
export function disconnect() {
  session?.close();
  room?.close();
  session = room = undefined;
  showOffline(false);
  document.title = "Demonrace";
}

export function raceNow(name: string, game: string) {
  present(() => <Waiting words={t("finding-racers")} />);
  enter(name, { type: "quick_race", game });
}

export function enter(name: string, entry: Entry, options: Options = {}) {
  disconnect();
  const { role = "play" } = options;
  const onlooker = role !== "play";
  let token = ownToken();
  const hello = { name: name || (onlooker ? t("spectator") : t("guest")), token, onlooker };
  const own: Session = new Session(
    hello,
    entry.type === "join" ? { ...entry, watch: onlooker } : entry,
    {
      welcomed(welcome) {
        // Another tab may have opened an identity link since, and a reconnection must not undo that.
        if (![token, ""].includes(recall("token"))) return;
        token = welcome.token;
        if (name) remember("name", welcome.name);
        remember("token", token);
      },
      heard(view, news) {
        const isFirst = !room;
        room ??= arrive(own, view, options);
        if (isFirst || (news.type === "room" && news.quick)) keepWayBack(view, role);
        if (news.type === "results" && news.standings.some(({ player }) => player === view.player))
          noteRace(news.id);
        room.hear(news);
        if (isFirst && options.manage && view.isOrganiser) openManagement(room);
      },
      noticed: post,
      connected(online) {
        showOffline(!online);
        // Another tab may have given the seat up while this one was offline.
        if (online && room) keepWayBack(room.view, role);
        room?.refresh();
      },
      ended(reason) {
        if (reason.code === "token_revoked" && token !== ownToken()) reroute();
        else explain(reason, name, entry, options);
      },
    },
    options.patienceMs,
  );
  session = own;
}

function arrive(session: Session, view: View, { role = "play", alone }: Options) {
  const { code, club, open_race, settings } = view.room;
  const room = new RoomController(session, view, {
    leave: open_race ? reroute : () => leave(role),
    raceAgain: () => raceNow(recall("name"), settings.game),
    async leaveForPacer() {
      const { game } = view.room.settings;
      if (await leave("play"))
        enter(recall("name"), { type: "create", settings: { game, pacers: FIRST_PACER } }, { alone: true });
    },
  });
  if (alone) room.skipLobby();
  if (alone && settings.pacers.length) remember("pacer", code);
  if (club) noteClub(club.name);
  present(() => <RoomScreen room={room} role={role} />);
  vacateOtherSeats(code, () => !session.ended).then((kept) => {
    const running = kept.find((other) => other.racing);
    const name = running && bdi(running.title ?? t("room-named", { code: running.code }));
    if (name && role !== "screen" && !session.ended) notify(rich("still-running", { name }));
  });
  return room;
}

function RoomScreen({ room, role }: InRoom & { role: Role }) {
  if (!room.showing) return <Waiting words={t("joining")} />;
  if (role === "screen") return <BigScreen key={room.showing} room={room} />;
  if (room.showing !== "lobby") return <Race key={room.showing} room={room} />;
  return room.view.room.quick ? <QuickLobby room={room} /> : <Lobby room={room} />;
}

/** Has the address bar and the front page lead back here. */
function keepWayBack({ room, isRacing }: View, role: Role) {
  const { code, open_race, quick, race, settings } = room;
  // A run's room is nobody else's business, and a reload after midnight must find the same day's deal.
  const link = open_race
    ? openRaceLink(open_race.id)
    : quick && !race
      ? quickRaceLink(settings.game)
      : roomLink(code, role);
  const isOnTheWay = open_race || currentRoute().code || new URLSearchParams(location.search).has("quick");
  if (link !== location.href) setAddress(link, isOnTheWay ? "replaceState" : "pushState");
  if (open_race) remember("run", open_race.id);
  else if (quick && !isRacing) forgetSeat(code);
  else if (role === "play") noteSeat(code);
}

function explain(reason: Refusal, name: string, entry: Entry, options: Options) {
  const left = room?.view.room;
  disconnect();
  // A run's room goes soon after the run has ended.
  if (left?.open_race && reason.code === "no_such_room") return reroute();
  const code = left?.open_race ? "" : (left?.code ?? (entry.type === "join" ? entry.code : ""));
  const isTyped = !currentRoute().code && (reason.code === "no_such_room" || !code);
  const isMendable =
    reason.code === "bad_name" ||
    entry.type === "enter" ||
    (isTyped && !["wrong_key", "server_full"].includes(reason.code));
  if (isFinal(reason)) forgetSeat(code);
  if (options.refused && !left && isMendable && reason.code !== "token_revoked")
    return options.refused(reason);
  if (code) setAddress(roomLink(code, options.role), currentRoute().code ? "replaceState" : "pushState");
  const retry = (again: Entry) => enter(name, again, { ...options, refused: undefined });
  present(() => {
    if (reason.code === "wrong_key" && entry.type === "create")
      return (
        <Secret
          kind={entry.club ? "club-key" : "key"}
          wasWrong={Boolean(entry.key)}
          give={(key) => retry({ ...entry, key })}
        />
      );
    if (reason.code === "wrong_password")
      return (
        <Secret
          kind="password"
          wasWrong={"password" in entry}
          give={(password) => retry({ type: "join", code, password })}
        />
      );
    return <Refused reason={reason} code={code} retry={reroute} />;
  });
}

/** Says whether we have left. */
async function leave(role: Role) {
  const left = room;
  // An onlooker holds no seat, so it has only to disconnect.
  if (!left || (role === "play" && !(await giveUpSeat(left.session)))) return false;
  if (role === "play") forgetSeat(left.view.room.code);
  navigate(ROOT, "pushState");
  return true;
}
