"use client";

import type { ReactNode } from "react";
import { hasStatus, request } from "@/lib/client/api/request";
import { matchPath, withoutPunctuation } from "@/lib/client/table/links";
import { t } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { leaveFor } from "../data/use-action";
import { introduce, NicknameField } from "../friends/nickname-form";
import { WordedFailure } from "../ui/describe-failure";
import { Rich } from "../ui/rich";

async function join(fields: Record<string, string>): Promise<void> {
  const invite = withoutPunctuation(location.hash.slice(1));
  const as = await introduce(fields);
  const { id } = await request("POST /api/matches/join", { as, body: { invite } }).catch((error: unknown) => {
    throw hasStatus(error, 400, 404) ? new WordedFailure(t("matchStart.noSuchInvite")) : error;
  });
  await leaveFor(matchPath(id), "replace");
}

export function JoinMatch(): ReactNode {
  return (
    <div className="panel">
      <ActionForm submit={t("matchStart.join")} isPrimary action={join}>
        <NicknameField />
      </ActionForm>
      <p className="note">
        <Rich id="matchStart.startOwn" links={{ start: "/match" }} />
      </p>
    </div>
  );
}
