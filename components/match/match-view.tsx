"use client";

import { type ReactNode, useEffect, useState } from "react";
import { connectMatch } from "@/lib/client/match/connect";
import { ruleName } from "@/lib/messages/cards";
import { t } from "@/lib/messages/t";
import { PageFrame } from "../site/page-frame";
import { useMatchCall } from "../site/use-match-call";
import { Rich } from "../ui/rich";
import { useReadable } from "../ui/use-readable";
import { Lobby } from "./lobby";
import { MatchTable } from "./match-table";

/** Read from the address, so that a cached copy of the page can wait for a server that is down. */
const addressedId = (): string => location.pathname.split("/")[2].toLowerCase();

export function MatchView(): ReactNode {
  const [connection] = useState(() => (typeof window === "undefined" ? null : connectMatch(addressedId())));
  useEffect(() => connection?.start(), [connection]);
  const state = useReadable(connection?.live.state, null);
  const line = useReadable(connection?.line, "connecting");
  const match = line === "refused" ? undefined : state?.match;
  useMatchCall(match);

  if (connection && state && match && match.status !== "waiting")
    return <MatchTable connection={connection} state={state} isCutOff={line === "lost" || state.isBehind} />;

  return (
    <PageFrame
      title={t("match.title")}
      lead={match && t("match.format", { holes: match.holes, rules: ruleName(match.rules) })}
    >
      <p role="status" className="problem m-0 not-empty:mb-3">
        {line === "lost" && t("match.unreachable")}
      </p>
      {connection && match && <Lobby live={connection.live} match={match} />}
      {!match && line === "connecting" && <p className="note">{t("match.connecting")}</p>}
      {line === "refused" && (
        <>
          <p role="alert">
            {state?.match.status === "waiting" ? (
              t("match.unseated")
            ) : (
              <Rich id="match.notYours" links={{ account: "/account" }} />
            )}
          </p>
          <a href="/match" className="button primary">
            {t("match.newMatch")}
          </a>
        </>
      )}
    </PageFrame>
  );
}
