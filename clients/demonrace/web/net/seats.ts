// The rooms in which this browser has a seat, the latest first. The server has the last word on each.

import type { Preview } from "../protocol.js";

import { Refusal } from "../sdk.js";
import { recall, remember } from "../ui/saved.ts";
import { isFinal, lookUpEach } from "./visit.ts";

const ROOMS_KEPT = 8;
const CLUBS_KEPT = 12;
// A room that we have only just closed may not know yet that we are offline.
const SECOND_TRY_MS = 2000;

export function seats() {
  // `room` is where the first release kept its one room.
  return [...new Set(`${recall("room")} ${recall("rooms")}`.split(" ").filter(Boolean))];
}

export function noteSeat(code: string) {
  save([code, ...seats().filter((other) => other !== code)]);
}

export function forgetSeat(code: string) {
  save(seats().filter((other) => other !== code));
}

function save(codes: string[]) {
  remember("rooms", codes.slice(0, ROOMS_KEPT).join(" "));
  remember("room", "");
}

/** A seat in a club lapses, but the way back to it must not. */
export function ownClubs() {
  return recall("clubs").split(" ").filter(Boolean);
}

export function noteClub(name: string) {
  remember("clubs", [...new Set([name, ...ownClubs()])].slice(0, CLUBS_KEPT).join(" "));
}

export function forgetClub(name: string) {
  remember(
    "clubs",
    ownClubs()
      .filter((other) => other !== name)
      .join(" "),
  );
}

/** The rooms that still hold our seat, of those that answered. */
export function checkSeats() {
  return askAbout("preview", seats());
}

/** The open race that this browser last entered, while that run is going. */
export async function checkRun() {
  const id = recall("run");
  if (!id) return undefined;
  const [race] = await lookUpEach({ type: "open_standings", id });
  if (!(race instanceof Refusal) && race.you?.run === "running") return race;
  if ((!(race instanceof Refusal) || isFinal(race)) && id === recall("run")) remember("run", "");
  return undefined;
}

/** Gives up our seats in other lobbies, and gives the rooms that kept one. */
export async function vacateOtherSeats(code: string, isStillIn: () => boolean) {
  const vacate = () =>
    askAbout(
      "vacate",
      seats().filter((other) => other !== code),
    );
  const kept = await vacate();
  if (kept.some((room) => !room.racing)) setTimeout(() => isStillIn() && vacate(), SECOND_TRY_MS);
  return kept;
}

async function askAbout(type: "preview" | "vacate", codes: string[]): Promise<Preview[]> {
  if (!codes.length) return [];
  const answers = await lookUpEach(...codes.map((code) => ({ type, code })));
  return codes.flatMap((code, index) => {
    const answer = answers[index];
    if (answer instanceof Refusal) {
      if (isFinal(answer)) forgetSeat(code);
    } else if (answer?.type === "preview") {
      if (answer.member) return [answer];
      // The first release offered its room with or without a seat, until another was entered.
      if (code !== recall("room")) forgetSeat(code);
    }
    return [];
  });
}
