// The page that a room's link opens. It asks a newcomer for a name, unless the room would refuse them anyway.

import { useLayoutEffect, useState } from "preact/hooks";
import { seats } from "../net/seats.ts";
import { ask, isFinal } from "../net/visit.ts";
import { enter } from "../room/entry.tsx";
import { Refused } from "../room/refused.tsx";
import { Refusal } from "../sdk.js";
import { clubLink, lessonLink, type Role, roomLink } from "../ui/address.ts";
import { Button } from "../ui/controls.tsx";
import { Form } from "../ui/forms.tsx";
import { chosenGame, gameOf, gameTitle } from "../ui/games.ts";
import { useLoad } from "../ui/hooks.ts";
import { Waiting } from "../ui/message.tsx";
import { recall } from "../ui/saved.ts";
import { RoomCode } from "../ui/sharing.tsx";
import { t } from "../ui/text.ts";
import { facts } from "../ui/words.ts";
import { EntryPage, NameField, useEntry } from "./entry-card.tsx";
import { isNewcomer } from "./home.tsx";

export function Invited({ code, role, manage }: { code: string; role: Role; manage: boolean }) {
  const form = useEntry();
  const [isKnown] = useState(Boolean(recall("name")) || role !== "play" || seats().includes(code));
  const [isNameRefused, setNameRefused] = useState(false);
  const { value: room, refusal, reload } = useLoad(() => !isKnown && ask({ type: "preview", code }));
  const goesIn = isKnown || Boolean(room?.member);
  useLayoutEffect(() => {
    if (goesIn)
      enter(recall("name"), { type: "join", code }, { role, manage, refused: () => setNameRefused(true) });
  }, [goesIn]);
  if (goesIn ? !isNameRefused : !room && !refusal) return <Waiting words={t("joining")} />;
  if (refusal && isFinal(refusal)) return <Refused reason={refusal} code={code} retry={reload} />;
  if (room?.locked) return <Refused reason={new Refusal("room_locked", "")} code={code} retry={reload} />;
  const game = room?.game ?? chosenGame();
  return (
    <EntryPage form={form} game={game}>
      <div class="invited">
        <h2 class="eyebrow">{t(room?.title ? "invited-to-club" : "invited-to-room")}</h2>
        {room?.title ? (
          <p class="headline">
            <bdi>{room.title}</bdi>
          </p>
        ) : (
          <RoomCode code={room?.code ?? code} />
        )}
        {room && (
          <p class="pitch">
            {facts(
              gameTitle(game),
              t("n-here", { n: room.online }),
              room.phase !== "lobby" && t("racing-now"),
            )}
          </p>
        )}
      </div>
      <Form look="stack" submit={() => form.go({ type: "join", code })}>
        <NameField form={form} />
        <Button type="submit" look="primary large">
          {t("join-the-race")}
        </Button>
      </Form>
      {isNewcomer() && <a href={lessonLink(gameOf(game).lesson, code)}>{t("new-here")}</a>}
      <a href={roomLink(code, "watch")}>{t("just-watch")}</a>
      {room?.title && !room.has_password && <a href={clubLink(room.code)}>{t("see-club")}</a>}
    </EntryPage>
  );
}
