// What the host can do about one person, and the lists of spectators and removed people that only the host sees.

import type { ComponentChildren } from "preact";
import { openAssignments } from "../match/assignments.tsx";
import type { Person } from "../protocol.js";
import { Avatar } from "../ui/avatar.tsx";
import { Button, bdi, type Children, IconButton } from "../ui/controls.tsx";
import { confirmThen, openMenu } from "../ui/dialog.tsx";
import { useLoad } from "../ui/hooks.ts";
import { rich, t } from "../ui/text.ts";
import { sentences } from "../ui/words.ts";
import type { InRoom, RoomController } from "./controller.ts";

/** A blank one only keeps the rows in line. */
export function ManageButton({ room, who, isBlank }: InRoom & { who: Person; isBlank?: boolean }) {
  return (
    <IconButton
      icon="more"
      look={isBlank && "blank"}
      label={t("manage-person", { name: who.name })}
      onClick={() => openChoices(room, who)}
    />
  );
}

export function confirmOrganiser(name: string, appoint: () => unknown) {
  const words = rich("organiser-effect", { name: bdi(name) });
  confirmThen(t("organiser-question"), words, t("make-organiser"), appoint);
}

function openChoices(room: RoomController, { player, name }: Person) {
  const { view, send } = room;
  const { club, phase } = view.room;
  const seat = view.find(player);
  const muted = !view.isMuted(player);
  const promote = () =>
    confirmThen(t("hand-over-question"), rich("hand-over-effect", { name: bdi(name) }), t("make-host"), () =>
      send({ type: "promote", player }),
    );
  const effect = rich(
    phase === "racing" && seat?.status === "racing" ? "remove-racer-effect" : "remove-effect",
    { name: bdi(name), who: view.keeper },
  );
  const caveat = t("remove-caveat");
  const remove = () =>
    confirmThen(
      t(club ? "remove-from-club" : "remove-from-room"),
      sentences(effect, caveat),
      t("remove"),
      () => send({ type: "kick", player }),
    );
  openMenu(
    name,
    !view.isProtected(player) && [t(muted ? "mute" : "unmute"), () => send({ type: "mute", player, muted })],
    !club && seat?.online && [t("make-host"), promote],
    club &&
      !club.organisers.includes(player) && [
        t("make-organiser"),
        () => confirmOrganiser(name, () => send({ type: "appoint", player })),
      ],
    seat && phase === "lobby" && [t("teams-and-handicaps"), () => openAssignments(room)],
    !view.isProtected(player) && [t("remove"), remove],
  );
}

export function OtherPeople({ room }: InRoom) {
  const { view, session, send } = room;
  const { players, muted, spectators } = view.room;
  // The room only counts its spectators, so we ask who they are when a count changes or one speaks.
  const line = view.chat.at(-1);
  const speaker = line && !view.find(line.player) && line.name;
  const { value, reload } = useLoad(
    () => session.online && session.ask({ type: "people" }),
    [session.online, players.length, spectators, String(muted), speaker],
  );
  return (
    <div>
      <People title={t("spectators")} people={value?.spectators}>
        {(who) => (
          <span class="row">
            <span class="chip">
              {who.player === view.person ? t("you-chip") : view.isMuted(who.player) && t("muted")}
            </span>
            {who.player !== view.person && <ManageButton room={room} who={who} />}
          </span>
        )}
      </People>
      <People title={t("removed")} people={value?.removed}>
        {({ player, name }) => (
          <Readmit name={name} readmit={async () => (await send({ type: "readmit", player })) && reload()} />
        )}
      </People>
    </div>
  );
}

export function Readmit({ name, readmit }: { name: string; readmit: () => unknown }) {
  return (
    <Button aria-label={t("readmit-person", { name })} onClick={readmit}>
      {t("readmit")}
    </Button>
  );
}

export function PersonRow({ who, note, children }: Children & { who: Person; note?: string }) {
  return (
    <li>
      <Avatar {...who} />
      <span class="who">
        <bdi>{who.name}</bdi>
        {note && <small>{note}</small>}
      </span>
      {children}
    </li>
  );
}

function People({
  title,
  people,
  children,
}: {
  title: string;
  people?: Person[];
  children: (who: Person) => ComponentChildren;
}) {
  if (!people?.length) return null;
  return (
    <div class="other-people">
      <h3 class="eyebrow">{title}</h3>
      <ul class="roster" tabIndex={0} aria-label={title}>
        {people.map((who) => (
          <PersonRow key={who.player} who={who}>
            {children(who)}
          </PersonRow>
        ))}
      </ul>
    </div>
  );
}
