"use client";

import type { ReactNode } from "react";
import useSWR from "swr";
import type { MatchPreview } from "@/lib/api/matches";
import { hasStatus, request, type RequestError } from "@/lib/client/api/request";
import { matchPath, withoutPunctuation } from "@/lib/client/table/links";
import { MAX_SEATS } from "@/lib/engine/match";
import { ruleName } from "@/lib/messages/cards";
import { isolate } from "@/lib/messages/people";
import { ruleSummary } from "@/lib/messages/rules";
import { t } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { Loaded } from "../data/loaded";
import { leaveFor } from "../data/use-action";
import { introduce, NicknameField } from "../friends/nickname-form";
import { WordedFailure } from "../ui/describe-failure";
import { Rich } from "../ui/rich";
import { useSyncState } from "../ui/use-client";
import { useFragment } from "../ui/use-fragment";

/** The host may start while the invitation is being read. */
const REFRESH_MS = 5000;

async function preview([, invite]: string[]): Promise<MatchPreview> {
  const match = await request("POST /api/matches/preview", { body: { invite } });
  if (match.id) await leaveFor(matchPath(match.id), "replace");
  return match;
}

function Invitation({ invite, match }: { invite: string; match: MatchPreview }): ReactNode {
  const { host, holes, rules, status, size } = match;
  async function join(fields: Record<string, string>): Promise<void> {
    const as = await introduce(fields);
    const { id } = await request("POST /api/matches/join", { as, body: { invite } }).catch((error: unknown) => {
      throw hasStatus(error, 404) ? new WordedFailure(t("matchStart.noSuchInvite")) : error;
    });
    await leaveFor(matchPath(id), "replace");
  }
  const obstacle = status !== "waiting" ? status : size >= MAX_SEATS && "full";
  return (
    <div className="grid grid-cols-1 gap-3">
      <h2 className="m-0 text-2xl wrap-anywhere">
        {host ? t("matchStart.hostedBy", { host: isolate(host) }) : t("matchStart.invited")}
      </h2>
      <div>
        <p className="m-0 font-semibold">{t("match.format", { holes, rules: ruleName(rules) })}</p>
        <p className="note m-0">{ruleSummary(rules)}</p>
        <p className="note m-0">{t("matchLobby.players", { count: size, seats: MAX_SEATS })}</p>
      </div>
      {obstacle ? (
        <p role="alert" className="problem m-0">
          {t(`matchStart.closed.${obstacle}`)}
        </p>
      ) : (
        <ActionForm submit={t("matchStart.join")} isPrimary action={join}>
          <NicknameField />
        </ActionForm>
      )}
    </div>
  );
}

/** Says which match an invitation is for, and whether it can be joined, before anyone is made a player. */
export function JoinMatch(): ReactNode {
  const invite = withoutPunctuation(useFragment());
  const { player, trouble } = useSyncState();
  const isReady = player !== undefined || trouble !== null;
  const { data, error, mutate } = useSWR<MatchPreview, RequestError>(
    isReady ? ["match invite", invite] : null,
    preview,
    {
      refreshInterval: (match) => (match?.status === "waiting" ? REFRESH_MS : 0),
      shouldRetryOnError: false,
    },
  );
  return (
    <div className="panel">
      {hasStatus(error, 400, 404) ? (
        <p role="alert" className="problem">
          {t("matchStart.noSuchInvite")}
        </p>
      ) : (
        <Loaded answer={{ data, error, retry: () => void mutate() }}>
          {(match) => <Invitation invite={invite} match={match} />}
        </Loaded>
      )}
      <p className="note">
        <Rich id="matchStart.startOwn" links={{ start: "/match" }} />
      </p>
    </div>
  );
}
