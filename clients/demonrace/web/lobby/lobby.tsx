// The room between races: the last results, the invitation, the players, the settings and the chat.

import { ClubButtons, ClubTables, PastRacesButton } from "../club/in-room.tsx";
import { PageHeader, Wordmark } from "../header/page-header.tsx";
import { RACES_WORTH_SAVING, racesNoted, SaveReminder } from "../identity/reminder.tsx";
import { MatchPanel } from "../match/match-panel.tsx";
import { Results } from "../results/results.tsx";
import { ResultsButton } from "../results/results-dialog.tsx";
import { AccessNote } from "../room/access.tsx";
import { Chat } from "../room/chat.tsx";
import type { InRoom } from "../room/controller.ts";
import { LeaveButton } from "../room/leaving.tsx";
import { Roster } from "../room/roster.tsx";
import { overlayLink, roomLink } from "../ui/address.ts";
import { Button, classes, Icon, Panel } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { useTitle } from "../ui/hooks.ts";
import { Title } from "../ui/message.tsx";
import { LinkRow, LocalWarning, QrCode, RoomCode } from "../ui/sharing.tsx";
import { t } from "../ui/text.ts";
import { finishTime, racerName } from "../ui/words.ts";
import { Settings } from "./settings.tsx";
import { StartBar } from "./start-bar.tsx";

// The greatest height of the bar that stays at the foot of the window.
const START_BAR_PX = 125;

export function Lobby({ room }: InRoom) {
  const { view } = room;
  const { results } = view;
  const { code, club, settings } = view.room;
  const title = view.room.title ?? t("room-title", { code });
  const hasRaced = results?.standings.some(({ player }) => player === view.player);
  const hasStake = view.isOrganiser || (hasRaced && (club || racesNoted().length >= RACES_WORTH_SAVING));
  useTitle(title);
  return (
    <div class="lobby">
      <PageHeader brand={<Wordmark />} game={settings.game}>
        <LeaveButton room={room} />
      </PageHeader>
      <main class={classes(results && "after-race", !view.isHost && "as-guest")}>
        <Title look={view.room.title ? "headline room-title" : "unseen"} focus={room.caret === undefined}>
          {title}
        </Title>
        {club && <ClubButtons room={room} />}
        <div class="column">
          {/* Such a lobby can give way to the next race before its results have been read. */}
          {club?.auto_start && <ResultsButton room={room} />}
          <MatchPanel room={room} />
          {results && <Results key={results.id} view={view} ending={results} race={results.race} />}
          {!club && <PastRacesButton room={room} />}
          {hasStake && <SaveReminder />}
          <GhostNote room={room} />
          {club && <ClubTables room={room} withOpenRaces />}
          <Invitation room={room} />
          <Settings room={room} />
        </div>
        <div class="column">
          <Roster room={room} controls />
          <Chat room={room} coveredPx={START_BAR_PX} />
        </div>
      </main>
      <StartBar room={room} />
    </div>
  );
}

function Invitation({ room }: InRoom) {
  const { code } = room.view.room;
  const enlarge = () => openDialog(t("scan-to-join"), () => <QrCode code={code} />);
  return (
    <Panel look="invitation" title={t("invite-friends")}>
      <RoomCode code={code} />
      <Button look="qr-button" title={t("enlarge")} onClick={enlarge}>
        <QrCode code={code} />
      </Button>
      <LinkRow url={roomLink(code)} label={t("invitation-link")} title={t("race-me")} />
      <AccessNote room={room} />
      <LocalWarning />
      <p class="links">
        <a href={roomLink(code, "screen")} target="_blank" rel="noopener">
          <Icon name="screen" />
          {t("big-screen")}
        </a>
        <a href={roomLink(code, "watch")} target="_blank" rel="noopener">
          <Icon name="eye" />
          {t("spectator-link")}
        </a>
        <a href={overlayLink(code)} target="_blank" rel="noopener">
          <Icon name="flag" />
          {t("overlay")}
        </a>
      </p>
    </Panel>
  );
}

function GhostNote({ room: { view, send } }: InRoom) {
  const { ghost } = view.room;
  if (!ghost) return null;
  return (
    <div class="panel row ghost-note">
      <Icon name="ghost" />
      <p>
        <bdi>{racerName(ghost)}</bdi>
        <small>{t("beat-ghost", { time: finishTime(ghost.time_ms) })}</small>
      </p>
      {view.isHost && (
        <Button onClick={() => send({ type: "configure", settings: { ghost: null } })}>
          {t("clear-ghost")}
        </Button>
      )}
    </div>
  );
}
