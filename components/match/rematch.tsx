import type { ReactNode } from "react";
import type { Match } from "@/lib/api/matches";
import { hasStatus, request } from "@/lib/client/api/request";
import { matchPath } from "@/lib/client/table/links";
import { t } from "@/lib/messages/t";
import { leaveFor, useAction } from "../data/use-action";
import { WordedFailure } from "../ui/describe-failure";

/** The ways on from a match that is over. The button does only what it says, however the rematch stands by then. */
export function Rematch({ match: { id, rematch } }: { match: Match }): ReactNode {
  const { run, isBusy } = useAction();
  async function go(): Promise<void> {
    const query = rematch === "open" || rematch === "joined" ? ({ join: "true" } as const) : {};
    const next = await request("POST /api/matches/{id}/rematch", { params: { id }, query }).catch((error: unknown) => {
      throw hasStatus(error, 404) ? new WordedFailure(t("matchResult.rematchGone")) : error;
    });
    await leaveFor(matchPath(next.id));
  }
  const labels = { open: "joinRematch", joined: "backToRematch", started: "anotherRematch" } as const;
  return (
    <div className="ending-steps">
      <p aria-live="polite" className="m-0 basis-full empty:sr-only">
        {rematch === "started" && t("matchResult.rematchStarted")}
        {rematch === "removed" && t("serverFailures.removed_from_match")}
      </p>
      {rematch !== "removed" && (
        <button type="button" className="button primary" aria-disabled={isBusy} onClick={() => run(go)}>
          <span aria-live="polite">{t(`matchResult.${rematch ? labels[rematch] : "rematch"}`)}</span>
        </button>
      )}
      <a href="#review" className="aside-link">
        {t("matchResult.toReview")}
      </a>
      <a href="/match" className="aside-link">
        {t("match.newMatch")}
      </a>
    </div>
  );
}
