// The front page, and the shorter ones for someone who came by an invitation or to race a ghost.

/** @import { GhostChoice, Preview } from "../../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { Refusal } from "../net/connection.js" */
/** @import { Enter } from "../room-entry.js" */

import {
  clubLink,
  dailyLink,
  ghostLink,
  IDENTITY_MARK,
  openingLink,
  openRaceLink,
  ROOT,
  replayLink,
  roomLink,
  routeIn,
} from "../address.js";
import { button, fill, form, h, isolated, write } from "../dom.js";
import { chosenGame, FIRST_PACER, GAMES, gameOf } from "../games.js";
import { loadIdentity } from "../loading.js";
import { lookUp } from "../net/connection.js";
import { choices } from "../parts/choices.js";
import { entryCard } from "../parts/entry-card.js";
import { roomCode } from "../parts/invitation.js";
import { frontListings } from "../parts/listings.js";
import { ownRooms } from "../parts/own-rooms.js";
import { pageHeader, wordmark } from "../parts/page-header.js";
import { remember } from "../saved.js";
import { count, explain, finishTime } from "../words.js";

/** @param {Enter} enter */
export function homeScreen(enter) {
  let game = chosenGame();
  const card = entryCard(enter);
  const pitch = h("p", "pitch", gameOf(game).pitch);
  const opening = h("a", { class: "button", href: openingLink(game) }, "Play by Sunday");
  // It holds its place until the server has said whether it has one.
  const daily = h("a", { class: "button awaited", href: dailyLink(game) }, "Daily deal");
  for (const link of [opening, daily]) link.addEventListener("click", card.keepName);
  const listings = frontListings(({ has_daily }) =>
    has_daily ? daily.classList.remove("awaited") : daily.remove(),
  );
  /** @param {string} id */
  const pick = (id) => {
    game = id;
    write(pitch, gameOf(id).pitch);
    remember("game", id);
    opening.href = openingLink(id);
    daily.href = dailyLink(id);
  };
  const games = choices(
    "Game",
    Object.entries(GAMES).map(([id, { title }]) => [id, title]),
    game,
    pick,
  );
  games.append(pitch);
  const create = (alone = false, settings = {}) =>
    card.go({ type: "create", settings: { game, ...settings } }, { alone });
  const join = () => {
    const typed = card.code.value.trim();
    const { code, role, replay, ghost, open, daily: dailyGame } = routeIn(typed);
    if (IDENTITY_MARK.test(typed)) loadIdentity().then((loaded) => loaded?.openIdentityLink(typed));
    else if (replay) location.assign(replayLink(replay.id, replay.player));
    else if (ghost) location.assign(ghostLink(ghost.id, ghost.player));
    else if (open) location.assign(openRaceLink(open));
    else if (dailyGame !== undefined) location.assign(dailyLink(dailyGame || game));
    else card.go({ type: "join", code: code || typed }, { role });
  };
  const ways = h(
    "div",
    "ways",
    h("button", "button primary large", "Create a room"),
    button("", () => create(true, { pacers: FIRST_PACER }), "Race a pacer"),
    button("", () => create(true), "Play alone"),
    opening,
    daily,
  );
  const rooms = ownRooms();
  card.element.append(
    form("stack", create, card.nameField, games, ways),
    form("stack by-code", join, h("div", "row", card.code, h("button", "button", "Join"))),
    rooms.links,
  );
  return { ...screen(card, () => game, rooms.call, listings), destroy: rooms.destroy };
}

/** @param {Enter} enter @param {string} code @param {Preview} [room] */
export function invitedScreen(enter, code, room) {
  const card = entryCard(enter);
  const join = () => card.go({ type: "join", code });
  const facts = room && [
    gameOf(room.game).title,
    `${room.online} here`,
    room.phase !== "lobby" && "racing now",
  ];
  card.element.append(
    h(
      "div",
      "invited",
      h("h2", "eyebrow", `You’re invited to ${room?.title ? "the club" : "room"}`),
      room?.title ? h("p", "headline", isolated(room.title)) : roomCode(room?.code ?? code),
      facts && h("p", "pitch", facts.filter(Boolean).join(" · ")),
    ),
    form("stack", join, card.nameField, h("button", "button primary large", "Join the race")),
    h("a", { href: roomLink(code, "watch") }, "Just watch"),
  );
  if (room?.title && !room.has_password)
    card.element.append(h("a", { href: clubLink(room.code) }, "See its table and races"));
  return screen(card, () => room?.game ?? chosenGame());
}

/** @param {Enter} enter @param {GhostChoice} ghost The run that a link challenges us to beat. */
export function challengeScreen(enter, ghost) {
  let game = chosenGame();
  const card = entryCard(enter);
  const race = () => card.go({ type: "create", settings: { ghost } }, { alone: true });
  fill(card.element, h("p", "pitch", "Finding the race…"));
  findRun(ghost).then((found) => {
    if (typeof found === "string") {
      fill(
        card.element,
        h("p", { class: "invited", role: "alert" }, found),
        h("a", { class: "button primary large", href: ROOT }, "Front page"),
      );
      return;
    }
    const { run } = found;
    game = found.game;
    fill(
      card.element,
      h(
        "div",
        "invited",
        h("h2", "room-title", "Beat ", isolated(run.name), "’s time"),
        h("p", "headline to-beat", finishTime(run.time_ms)),
        h(
          "p",
          "pitch",
          `${gameOf(game).title}, cleared in ${count(run.moves, "move")}. You get the same deal, and their ghost races beside you.`,
        ),
      ),
      form("stack", race, card.nameField, h("button", "button primary large", "Race the ghost")),
    );
    card.focus();
  });
  return screen(card, () => game);
}

/** @param {ReturnType<typeof entryCard>} card @param {() => string} game @param {Child} [above] @param {Child} [below] */
function screen(card, game, above, below) {
  const main = h("main", {}, hero(above), card.element, below);
  main.addEventListener("click", card.followLink);
  return { element: h("div", "home", pageHeader(null, game), main), focus: card.focus };
}

/** A winning run and its game, or else why there is none. @param {GhostChoice} ghost */
async function findRun({ id, player }) {
  try {
    const [recap] = await lookUp("", { type: "recap", id });
    const run = recap?.type === "recap" && recap.runs.find((run) => run.player === player);
    if (run && run.status === "won" && run.kind !== "ghost") return { run, game: recap.game };
    return "That race has no such winner. Ask for the link again.";
  } catch (fault) {
    const refusal = /** @type {Refusal} */ (fault);
    return refusal.code === "no_such_record"
      ? "This race’s record has gone, or the link is incomplete. Its ghost can no longer be raced."
      : explain(refusal);
  }
}

/** @param {Child} call Takes the place of the picture, so that nothing else moves when it comes. */
function hero(call) {
  const faces = ["T♣", "J♦", "Q♠", "K♥", "A♠"].map(([rank = "", suit]) =>
    h("i", { "data-rank": rank.replace("T", "10"), "data-suit": `${suit}\ufe0e` }),
  );
  const fan = h("div", { class: "hero-fan", "aria-hidden": "true" }, ...faces);
  return h("div", "hero", call, fan, wordmark("h1"), h("p", {}, "Same deal. First to clear it wins."));
}
