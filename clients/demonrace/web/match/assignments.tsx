// The dialog in which the host gives players their teams and handicaps.

import { useLayoutEffect, useState } from "preact/hooks";
import type { InRoom, RoomController } from "../room/controller.ts";
import { Button, Select } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Form, typed } from "../ui/forms.tsx";
import { useChoice } from "../ui/hooks.ts";
import { t } from "../ui/text.ts";
import { clockTime } from "../ui/words.ts";
import { teamName } from "./words.ts";

const TEAMS = ["Red", "Blue", "Green", "Gold"];
const MOST_DRAWN = 8;
const HANDICAPS_S = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 450, 600];
// No team's name is blank.
const NEW_TEAM = " ";

type Person = { player: string; name: string; team?: string | null; handicap_s?: number };

export function openAssignments(room: RoomController) {
  openDialog(t("teams-and-handicaps"), (close) => <Assignments room={room} close={close} />);
}

function Assignments({ room, close }: InRoom & { close: () => void }) {
  const { view, send } = room;
  const [wanted, setWanted] = useState(2);
  useLayoutEffect(() => void (view.isHost || close()), [view.isHost]);
  const most = Math.min(view.people.length, MOST_DRAWN);
  const teams = wanted <= most ? wanted : 2;
  const counts = Array.from({ length: most - 1 }, (_, index): [string, string] => [
    String(index + 2),
    t("n-teams", { n: index + 2 }),
  ]);
  const people: Person[] = [...view.people, ...view.teamMembers.filter(({ player }) => !view.find(player))];
  return (
    <>
      <p class="faint">{t("teams-note")}</p>
      <div class="row team-draw">
        {most > 1 && (
          <Select
            aria-label={t("number-of-teams")}
            options={counts}
            value={String(teams)}
            choose={(value) => setWanted(Number(value))}
          />
        )}
        {most > 1 && <Button onClick={() => send({ type: "draw_teams", teams })}>{t("draw-evenly")}</Button>}
        {view.teamMembers.length > 0 && (
          <Button onClick={() => send({ type: "draw_teams", teams: 0 })}>{t("no-teams")}</Button>
        )}
      </div>
      <ul class="assignments" aria-label={t("teams-and-handicaps")}>
        {people.map((person) => (
          <Row key={person.player} room={room} person={person} />
        ))}
      </ul>
    </>
  );
}

function Row({ room: { view, send }, person }: InRoom & { person: Person }) {
  const { player, name, handicap_s = 0 } = person;
  const putIn = (team: string) => send({ type: "assign", player, team: team || null });
  const [team, chooseTeam] = useChoice(person.team ?? "", (team) =>
    team === NEW_TEAM ? askForTeam(putIn) : putIn(team),
  );
  const [wait, chooseWait] = useChoice(String(handicap_s), (wait) =>
    send({ type: "assign", player, handicap_s: Number(wait) }),
  );
  const teams = [...new Set([...TEAMS, ...view.teamMembers.map((member) => member.team ?? "")])].map(
    (team): [string, string] => [team, teamName(team)],
  );
  const waits = [...new Set([...HANDICAPS_S.filter((s) => s < view.room.settings.time_limit_s), handicap_s])];
  return (
    <li>
      <span class="who">
        <bdi>{name}</bdi>
      </span>
      <Select
        aria-label={t("team-of", { name })}
        options={[["", t("no-team")], ...teams, [NEW_TEAM, t("new-team-choice")]]}
        value={team}
        choose={chooseTeam}
      />
      {view.find(player) && (
        <Select
          aria-label={t("handicap-of", { name })}
          options={waits.map((s) => [
            String(s),
            s ? t("waits-choice", { time: clockTime(s * 1000) }) : t("no-wait"),
          ])}
          value={wait}
          choose={chooseWait}
        />
      )}
    </li>
  );
}

function askForTeam(putIn: (team: string) => Promise<boolean>) {
  openDialog(t("new-team"), (close) => (
    <Form
      look="field"
      submit={async () => typed("team-name") && (await putIn(typed("team-name"))) && close()}
    >
      <label for="team-name">{t("team-name")}</label>
      <div class="row">
        <input id="team-name" autocomplete="off" data-focus />
        <Button type="submit" look="primary">
          {t("save")}
        </Button>
      </div>
    </Form>
  ));
}
