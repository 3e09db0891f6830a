// Leaving a room, which is done only once the server has heard of it.

import type { Session } from "../net/session.ts";
import { Refusal } from "../sdk.js";
import { ROOT } from "../ui/address.ts";
import { Button, IconButton, LinkButton } from "../ui/controls.tsx";
import { confirmThen, openDialog } from "../ui/dialog.tsx";
import { orRefusal } from "../ui/hooks.ts";
import { notify } from "../ui/notices.tsx";
import { t } from "../ui/text.ts";
import { explain, sentences } from "../ui/words.ts";
import type { InRoom } from "./controller.ts";

// An answer that comes sooner needs no remark.
const PATIENCE_MS = 1000;

/** It asks first if leaving cannot be undone. */
export function LeaveButton({ room: { view, exits } }: InRoom) {
  const confirm = () => {
    const { settings, club, has_password } = view.room;
    // A club with organisers lets its members back past a lock or a password.
    const isGuarded = !club?.organisers.length;
    const costs = sentences(
      view.isRacing && t("leave-resigns"),
      isGuarded && settings.locked && t("leave-locked"),
      isGuarded && !settings.locked && has_password && t("leave-password"),
    );
    // A spectator has nothing to lose: the room lets them back in.
    if (view.me && costs.length) confirmThen(t("leave-question"), costs, t("leave"), exits.leave);
    else exits.leave();
  };
  return <IconButton icon="leave" label={t("leave-room")} onClick={confirm} />;
}

/** Says whether we have left. It waits for a lost connection, in plain sight. */
export async function giveUpSeat(session: Session) {
  let dialog: ReturnType<typeof openDialog> | undefined;
  const timer = setTimeout(() => {
    if (!session.ended) dialog = waitingDialog();
  }, PATIENCE_MS);
  try {
    for (;;) {
      await session.resumed();
      if (session.ended || dialog?.isOpen() === false) return false;
      const answer = await orRefusal(session.ask({ type: "leave" }));
      if (!(answer instanceof Refusal) || answer.code === "not_in_room") return true;
      // Neither says whether the request took effect, so it goes again on the next connection.
      if (!["offline", "unavailable"].includes(answer.code)) {
        notify(sentences(t("not-left"), explain(answer)));
        return false;
      }
    }
  } finally {
    clearTimeout(timer);
    dialog?.close();
  }
}

function waitingDialog() {
  return openDialog(t("not-left-yet"), (close) => (
    <>
      <p>{t("not-left-why")}</p>
      <div class="row">
        <Button onClick={close}>{t("stay")}</Button>
        <LinkButton href={ROOT}>{t("front-page")}</LinkButton>
      </div>
    </>
  ));
}
