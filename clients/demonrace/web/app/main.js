// Starts the page, and shows what the address bar asks for.

/** @import { Role } from "./address.js" */

import { currentRoute, IDENTITY_PAGE, OWN_PAGE } from "./address.js";
import {
  loadClub,
  loadIdentity,
  loadOpenRace,
  loadOpenReplays,
  loadProfile,
  loadReplay,
  loadReview,
} from "./loading.js";
import { isFinal, lookUpEach, Refusal } from "./net/connection.js";
import { present, showing } from "./page.js";
import { applyPreferences } from "./parts/preferences.js";
import { RoomEntry } from "./room-entry.js";
import { recall } from "./saved.js";
import { challengeScreen, homeScreen, invitedScreen } from "./screens/home.js";
import { noticeScreen, waitingScreen } from "./screens/notice.js";
import { seats } from "./seats.js";

const entry = new RoomEntry(route);
/** The link that this page was opened with, once it has left the address bar. */
let identityLink = "";

/** @param {string} flag */
const asks = (flag) => new URLSearchParams(location.search).has(flag);
/** @param {string} name */
const asked = (name) => new URLSearchParams(location.search).get(name) ?? "";

function route() {
  entry.disconnect();
  const { code, role, club, replay, ghost, open, daily } = currentRoute();
  if (location.href.startsWith(IDENTITY_PAGE)) openIdentity();
  else if (location.href.startsWith(OWN_PAGE)) loadProfile().then((loaded) => loaded?.openOwnPage());
  else if (replay && (asks("review") || asks("practice")))
    loadReview().then((loaded) => loaded?.openReview(replay));
  else if (replay) loadReplay().then((loaded) => loaded?.openReplay(replay));
  else if (ghost) present(challengeScreen(entry.enter, ghost));
  else if (club) loadClub().then((loaded) => loaded?.openClub(club));
  else if (open && asks("replay"))
    loadOpenReplays().then((loaded) => loaded?.openReplays(open, asked("replay")));
  else if (open || daily !== undefined)
    loadOpenRace().then((loaded) => loaded?.openOpenRace(entry.enter, { open, daily }));
  else if (!code && asks("open"))
    loadOpenRace().then((loaded) => loaded?.openOpening(asked("open"), asked("game")));
  else if (!code && asks("found")) loadClub().then((loaded) => loaded?.openFounding(entry.enter));
  else if (!code) present(homeScreen(entry.enter));
  else if (recall("name") || role !== "play" || seats().includes(code)) join(code, role);
  else invite(code);
}

async function openIdentity() {
  if (location.hash) {
    identityLink = IDENTITY_PAGE + location.hash;
    // With `replaceState`, Chromium's History page would still list the secret. This calls `route` again.
    location.replace("#");
  }
  (await loadIdentity())?.openIdentityLink(identityLink);
}

/** @param {string} code @param {Role} role */
function join(code, role) {
  present(waitingScreen("Joining the room…"));
  const refused = () => present(invitedScreen(entry.enter, code));
  entry.enter(recall("name"), { type: "join", code }, { role, manage: asks("manage"), refused });
}

/** Asks a newcomer for a name, unless the room would refuse them anyway. @param {string} code */
async function invite(code) {
  present(waitingScreen("Joining the room…"));
  const screen = showing();
  const [answer] = await lookUpEach(recall("token"), { type: "preview", code });
  if (screen !== showing()) return;
  const room = answer instanceof Refusal || answer?.type !== "preview" ? undefined : answer;
  if (answer instanceof Refusal && isFinal(answer)) present(noticeScreen(answer, code, route));
  else if (room?.member) join(code, "play");
  else if (room?.locked) present(noticeScreen(new Refusal("room_locked", ""), code, route));
  else present(invitedScreen(entry.enter, code, room));
}

addEventListener("popstate", route);
// Back can bring the page out of the browser's cache, with its seats and its socket out of date.
addEventListener("pageshow", (event) => event.persisted && route());
addEventListener("pagehide", (event) => event.persisted && entry.disconnect());
applyPreferences();
// Most pages have files of their own to fetch before they can show anything.
present(waitingScreen("Loading…"));
route();
