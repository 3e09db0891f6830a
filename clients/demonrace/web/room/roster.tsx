// Who is in the room, who is ready, and the series score.

import { TeamLabel } from "../match/tables.tsx";
import type { Player } from "../protocol.js";
import { Avatar } from "../ui/avatar.tsx";
import { Button, classes, IconButton, Panel } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Field, Form, typed, useForm } from "../ui/forms.tsx";
import { orRefusal } from "../ui/hooks.ts";
import { remember } from "../ui/saved.ts";
import { t } from "../ui/text.ts";
import { clockTime, explain, facts, wins } from "../ui/words.ts";
import type { InRoom, RoomController } from "./controller.ts";
import { ManageButton, OtherPeople } from "./moderation.tsx";

type Props = InRoom & { controls?: boolean };

export function Roster({ room, controls }: Props) {
  const { view } = room;
  const { players, spectators, settings } = view.room;
  const seats = t("n-of-all", { n: players.length, all: settings.max_players });
  return (
    <Panel look="players" title={t("players-title")}>
      <p class="tally">{facts(seats, spectators && t("n-watching", { n: spectators }))}</p>
      <ul class="roster" tabIndex={0} aria-label={t("players-title")}>
        {[...players]
          .sort((a, b) => b.wins - a.wins)
          .map((player) => (
            <Row key={player.player} room={room} controls={controls} player={player} />
          ))}
      </ul>
      {controls && view.isHost && <OtherPeople room={room} />}
      {/* A player has the button in their row. */}
      {controls && !view.find(view.person) && (
        <Button look="rename" icon="pencil" onClick={() => openRename(room)}>
          {t("change-name")}
        </Button>
      )}
    </Panel>
  );
}

function Row({ room, controls, player: who }: Props & { player: Player }) {
  const { view } = room;
  const { player, name, kind, team, handicap_s, online, ready } = who;
  const { club, host, phase, quick } = view.room;
  const [isMe, sitsOut, isLobby] = [player === view.player, view.sitsOut(player), phase === "lobby"];
  const notes = facts(
    isMe && t("you"),
    club?.organisers.includes(player) ? t("organiser") : player === host && t("host"),
    kind !== "human" && t(kind === "ghost" ? "ghost" : "bot"),
    handicap_s && t("waits", { time: clockTime(handicap_s * 1000) }),
    who.wins && wins(who.wins),
    (isMe || view.isHost) && view.isMuted(player) && t("muted-note"),
  );
  const offline = ready && !sitsOut && isLobby ? "offline-dealt-in" : "offline";
  return (
    <li>
      <Avatar player={player} name={name} />
      <span class="who">
        <bdi>{name}</bdi>
        <small>
          {team && <TeamLabel team={team} />}
          {team && notes && " · "}
          {notes}
        </small>
      </span>
      {(!online || (isLobby && !quick)) && (
        <span class={classes("chip", online && !sitsOut && (ready ? "good" : "pending"))}>
          {t(!online ? offline : sitsOut ? "sits-out" : ready ? "ready" : "not-ready")}
        </span>
      )}
      {controls && isMe && (
        <IconButton
          icon="pencil"
          look={!isLobby && "blank"}
          label={t("change-name")}
          onClick={() => openRename(room)}
        />
      )}
      {controls && !isMe && <ManageButton room={room} who={who} isBlank={!view.isHost || kind === "ghost"} />}
    </li>
  );
}

function openRename(room: RoomController) {
  openDialog(t("change-name"), (close) => <Rename room={room} close={close} />);
}

function Rename({ room: { session }, close }: InRoom & { close: () => void }) {
  const form = useForm();
  const save = async () => {
    const refusal = await orRefusal(session.rename(typed("new-name")));
    if (refusal) return form.complain("new-name", explain(refusal));
    remember("name", session.name);
    close();
  };
  return (
    <Form look="stack" submit={save}>
      <Field
        id="new-name"
        form={form}
        label={t("your-name")}
        defaultValue={session.name}
        autocomplete="nickname"
        data-focus
      />
      <Button type="submit" look="primary">
        {t("save")}
      </Button>
    </Form>
  );
}
