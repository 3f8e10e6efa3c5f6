"use client";

import type { ReactNode } from "react";
import useSWRImmutable from "swr/immutable";
import type { ClubPreview } from "@/lib/api/clubs";
import { hasStatus, request, type RequestError } from "@/lib/client/api/request";
import { localDate } from "@/lib/client/local-date";
import { withoutPunctuation } from "@/lib/client/table/links";
import { ruleName } from "@/lib/messages/cards";
import { t } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { Loaded } from "../data/loaded";
import { leaveFor } from "../data/use-action";
import { introduce, NicknameField } from "../friends/nickname-form";
import { WordedFailure } from "../ui/describe-failure";
import { useSyncState } from "../ui/use-client";
import { useFragment } from "../ui/use-fragment";

async function preview([, invite]: string[]): Promise<ClubPreview> {
  const club = await request("POST /api/clubs/preview", { body: { invite } });
  if (club.id) await leaveFor(`/clubs/${club.id}`, "replace");
  return club;
}

/** Says which club an invitation is for before anyone is made a player or a member. */
export function JoinClub(): ReactNode {
  const invite = withoutPunctuation(useFragment());
  const { player, trouble } = useSyncState();
  const isReady = player !== undefined || trouble !== null;
  const { data, error, mutate } = useSWRImmutable<ClubPreview, RequestError>(
    isReady ? ["invite", invite] : null,
    preview,
    {
      shouldRetryOnError: false,
    },
  );

  async function join(fields: Record<string, string>): Promise<void> {
    const { id } = await request("POST /api/clubs/join", {
      as: await introduce(fields),
      body: { invite, date: localDate() },
    }).catch((failure: unknown) =>
      Promise.reject(hasStatus(failure, 404) ? new WordedFailure(t("clubJoin.dead")) : failure),
    );
    await leaveFor(`/clubs/${id}`, "replace");
  }

  if (hasStatus(error, 400, 404)) {
    return (
      <>
        <p className="lead">{t("clubJoin.dead")}</p>
        <a href="/clubs" className="button primary">
          {t("club.allClubs")}
        </a>
      </>
    );
  }
  return (
    <Loaded answer={{ data, error, retry: () => void mutate() }}>
      {({ name, size, rules }) => (
        <ActionForm className="panel max-w-lg" submit={t("clubJoin.join")} isPrimary action={join}>
          <div className="min-w-0">
            <h2 className="mb-1">{name}</h2>
            <p className="note m-0">{t("clubs.summary", { size, rules: ruleName(rules) })}</p>
          </div>
          <p className="m-0">{t("clubJoin.about")}</p>
          <NicknameField />
          <p className="note m-0">{t("clubJoin.shared")}</p>
        </ActionForm>
      )}
    </Loaded>
  );
}
