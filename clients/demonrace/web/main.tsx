// Starts the page, and shows what the address bar asks for.

import { cloneElement, render } from "preact";
import { ClubPage } from "./club/club-page.tsx";
import { Founding } from "./club/founding.tsx";
import { applyPreferences } from "./header/preferences.tsx";
import { Challenge } from "./home/challenge.tsx";
import { Home } from "./home/home.tsx";
import { Invited } from "./home/invited.tsx";
import { IdentityPage } from "./identity/identity-page.tsx";
import { Lesson } from "./lesson/lesson.tsx";
import { OpenRacePage } from "./open/open-page.tsx";
import { Opening } from "./open/opening.tsx";
import { Overlay } from "./overlay/overlay.tsx";
import { Profile } from "./profile/profile.tsx";
import { OpenReplays } from "./replay/open-replays.tsx";
import { ReplayPage } from "./replay/replay.tsx";
import { ReviewPage } from "./review/review-page.tsx";
import { disconnect, raceNow } from "./room/entry.tsx";
import { currentRoute, IDENTITY_PAGE, OWN_PAGE, ROOT } from "./ui/address.ts";
import { Page, present } from "./ui/page.tsx";
import { recall } from "./ui/saved.ts";
import { setCatalogue } from "./ui/text.ts";

/** The link that this page was opened with, once it has left the address bar. */
let identityLink = "";

function route() {
  disconnect();
  const game = new URLSearchParams(location.search).get("quick");
  if (game) raceNow(recall("name"), game);
  else {
    const screen = screenAskedFor();
    // A new element is drawn anew, where the same one would be skipped.
    present(() => cloneElement(screen));
  }
}

function screenAskedFor() {
  const { code, role, club, replay, ghost, open, daily } = currentRoute();
  const query = new URLSearchParams(location.search);
  const asked = (name: string) => query.get(name) ?? "";
  if (location.href.startsWith(IDENTITY_PAGE)) return <IdentityPage link={takeIdentityLink()} />;
  if (location.href.startsWith(OWN_PAGE)) return <Profile />;
  if (replay && (query.has("review") || query.has("practice")))
    return <ReviewPage {...replay} practice={query.get("practice")} />;
  if (replay) return <ReplayPage {...replay} />;
  if (ghost) return <Challenge ghost={ghost} />;
  if (club) return <ClubPage name={club} />;
  if (open && query.has("replay")) return <OpenReplays id={open} first={asked("replay")} />;
  if (open || daily !== undefined) return <OpenRacePage id={open} daily={daily} />;
  if (code) return <Invited code={code} role={role} manage={query.has("manage")} />;
  if (query.has("open")) return <Opening club={asked("open")} offered={asked("game")} />;
  if (query.has("found")) return <Founding />;
  if (query.has("learn")) return <Lesson game={asked("learn")} room={asked("room")} />;
  return <Home />;
}

function takeIdentityLink() {
  if (location.hash) {
    identityLink = IDENTITY_PAGE + location.hash;
    // With `replaceState`, Chromium's History page would still list the secret. This calls `route` again.
    location.replace("#");
  }
  return identityLink;
}

/** A tab that has been open for a while may be older than the server. */
async function reloadIfOutdated() {
  const answer = await fetch(`${ROOT}static/built/version.json`).catch(() => undefined);
  const version = answer?.ok && (await answer.json());
  if (version && version !== document.querySelector<HTMLElement>("script[data-version]")?.dataset.version)
    location.reload();
}

export function start(language: string, catalogue: string) {
  setCatalogue(language, catalogue);
  document.body.replaceChildren();
  if (location.href.startsWith(`${ROOT}overlay/`)) return render(<Overlay />, document.body);
  // These are fetched again after the address has changed, when a relative path would be wrong.
  for (const link of document.querySelectorAll("link")) {
    if (/icon|manifest/.test(link.rel)) link.setAttribute("href", link.href);
  }
  addEventListener("popstate", () => {
    route();
    if (location.href === ROOT) reloadIfOutdated();
  });
  // Back can bring the page out of the browser's cache, with its seats and its socket out of date.
  addEventListener("pageshow", (event) => event.persisted && route());
  addEventListener("pagehide", (event) => event.persisted && disconnect());
  applyPreferences();
  route();
  render(<Page />, document.body);
}
