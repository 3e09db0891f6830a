// What a page that is made from a race's record shows if it cannot have the record.

import type { Refusal } from "../sdk.js";
import { Message } from "../ui/message.tsx";
import { t } from "../ui/text.ts";
import { explain } from "../ui/words.ts";

export function Unread({
  page,
  refusal,
  retry,
}: {
  page: "replay" | "review";
  refusal: Refusal;
  retry: () => unknown;
}) {
  if (refusal.reason === "replay_gone")
    return <Message title={t("only-result-kept")} words={explain(refusal)} />;
  if (["no_such_record", "bad_message"].includes(refusal.code))
    return (
      <Message title={t(page === "replay" ? "no-such-replay" : "no-such-review")} words={t("record-gone")} />
    );
  return (
    <Message
      title={t(page === "replay" ? "replay-failed" : "review-failed")}
      words={explain(refusal)}
      retry={retry}
    />
  );
}
