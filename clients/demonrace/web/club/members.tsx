// A club's members, online or not, and what an organiser can do about each.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Ask } from "../net/visit.ts";
import type { AnyRequest, ClubMember } from "../protocol.js";
import type { InRoom, RoomController } from "../room/controller.ts";
import { confirmOrganiser, PersonRow, Readmit } from "../room/moderation.tsx";
import { Button, bdi, IconButton, Select } from "../ui/controls.tsx";
import { closeDialogs, confirmThen, openDialog, openMenu } from "../ui/dialog.tsx";
import { Fault, Form, field, useAttempt } from "../ui/forms.tsx";
import { useLoad } from "../ui/hooks.ts";
import { locale, type MessageId, rich, t } from "../ui/text.ts";
import { dayOf, facts, isolated, sentences } from "../ui/words.ts";

const SEARCH_FROM = 10;

/** Asks, and on success says what was done to whom. */
type Act = (request: AnyRequest, done: MessageId, name: string) => unknown;

export function openMembers(room: RoomController) {
  openDialog(t("members"), () => <Members room={room} />);
}

async function everyone(ask: Ask) {
  const found = new Map<string, ClubMember>();
  for (let offset = 0, total = 1; offset < total; ) {
    const page = await ask({ type: "members", offset });
    for (const member of page.members) found.set(member.player, member);
    offset += page.members.length;
    total = page.members.length && page.total;
  }
  const members = [...found.values()].sort((a, b) => a.name.localeCompare(b.name) || a.seen_at - b.seen_at);
  return { members, removed: (await ask({ type: "people" })).removed };
}

function Members({ room: { view, ask } }: InRoom) {
  const { value, refusal: unread, reload } = useLoad(() => everyone(ask));
  const { members = [], removed = [] } = value ?? {};
  const [attempt, refusal] = useAttempt();
  const [search, setSearch] = useState("");
  const [done, say] = useState<ComponentChildren>("");
  const act: Act = async (request, done, name) => {
    say("");
    if (!(await attempt(ask(request)))) return;
    if (!view.isOrganiser) return closeDialogs();
    say(rich(done, { name: bdi(name) }));
    reload();
  };
  const find = t("find-a-member");
  return (
    <>
      {(members.length >= SEARCH_FROM || search) && (
        <input
          type="search"
          aria-label={find}
          placeholder={find}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {value && <h3>{t("n-members", { n: members.length })}</h3>}
      <ul class="roster members" aria-label={t("members")}>
        {members
          .filter(({ name }) => folded(name).includes(folded(search)))
          .map((member) => (
            <PersonRow
              key={member.player}
              who={member}
              note={facts(
                member.player === view.person && t("you"),
                member.organiser && t("organiser"),
                lastSeen(member),
              )}
            >
              <IconButton
                icon="more"
                label={t("manage-person", { name: member.name })}
                onClick={() => openChoices(member, member.player === view.person, members, act)}
              />
            </PersonRow>
          ))}
      </ul>
      {removed.length > 0 && (
        <div class="stack">
          <h3>{t("removed")}</h3>
          <ul class="roster members" aria-label={t("removed-members")}>
            {removed.map((who) => (
              <PersonRow key={who.player} who={who}>
                <Readmit
                  name={who.name}
                  readmit={() => act({ type: "readmit", player: who.player }, "readmitted", who.name)}
                />
              </PersonRow>
            ))}
          </ul>
        </div>
      )}
      <div class="outcome">
        <Fault words={refusal ?? unread} />
        <p class="done" role="status">
          {done}
        </p>
      </div>
    </>
  );
}

/** A name with no capitals, accents or number, so that `Zoë (2)` is like `zoe`. */
const folded = (name: string) =>
  name
    .normalize("NFKD")
    .replace(/\p{M}| \(\d+\)$/gu, "")
    .trim()
    .toLowerCase();

/** With the time, which tells two of one name apart. */
function lastSeen({ online, seen_at }: ClubMember) {
  const time = new Date(seen_at).toLocaleTimeString(locale, { hour: "2-digit", minute: "2-digit" });
  return t(online ? "here-now" : "last-came", { day: dayOf(seen_at), time });
}

function openChoices(member: ClubMember, isMe: boolean, members: ClubMember[], act: Act) {
  const { player, name, organiser } = member;
  const appoint = () => confirmOrganiser(name, () => act({ type: "appoint", player }, "appointed", name));
  const unmake = () => act({ type: "appoint", player, organiser: false }, "unmade", name);
  const stepDown = () => confirmThen(t("step-down-question"), t("step-down-effect"), t("step-down"), unmake);
  const effect = rich("remove-member-effect", { name: bdi(name) });
  const remove = () =>
    confirmThen(t("remove-from-club"), sentences(effect, t("remove-caveat")), t("remove"), () =>
      act({ type: "kick", player }, "is-removed", name),
    );
  const merge = () =>
    openDialog(t("merge-two"), (close) => (
      <Merge member={member} members={members} act={act} close={close} />
    ));
  openMenu(
    name,
    !organiser
      ? [t("make-organiser"), appoint]
      : isMe
        ? [t("step-down-as"), stepDown]
        : [t("unmake"), unmake],
    !isMe && [t("merge-with"), merge],
    !organiser && [t("remove"), remove],
  );
}

function Merge({
  member,
  members,
  act,
  close,
}: {
  member: ClubMember;
  members: ClubMember[];
  act: Act;
  close: () => void;
}) {
  const others = members.filter((other) => other !== member);
  const alike = others.filter((other) => folded(other.name) === folded(member.name));
  const [chosen, choose] = useState(alike[0]?.player ?? "");
  const described = (who: ClubMember) => `${isolated(who.name)} (${lastSeen(who)})`;
  const next = () => {
    const other = others.find(({ player }) => player === chosen);
    if (!other) return field("merge-with")?.focus();
    // Whichever was chosen first, the identity to keep is the one in use.
    const isNewer = other.online === member.online ? other.seen_at >= member.seen_at : other.online;
    const [lost, kept] = isNewer ? [member, other] : [other, member];
    close();
    confirmThen(
      t("merge-question"),
      rich("merge-effect", { lost: <b>{described(lost)}</b>, kept: <b>{described(kept)}</b> }),
      t("merge"),
      () => act({ type: "merge", player: lost.player, into: kept.player }, "merged", kept.name),
    );
  };
  const offered = [...new Set([...alike, ...others])].map((other): [string, string] => [
    other.player,
    described(other),
  ]);
  return (
    <>
      <p>{t("merge-why")}</p>
      <Form look="stack" submit={next}>
        <div class="field">
          <label for="merge-with">{t("same-person-as", { name: described(member) })}</label>
          <Select
            id="merge-with"
            options={[["", t("choose-a-member")], ...offered]}
            value={chosen}
            choose={choose}
          />
        </div>
        <Button type="submit" look="primary">
          {t("continue")}
        </Button>
      </Form>
    </>
  );
}
