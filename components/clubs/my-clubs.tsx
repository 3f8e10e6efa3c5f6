"use client";

import { Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MAX_CLUB_SIZE, MAX_NAME_LENGTH } from "@/lib/api/limits";
import { request } from "@/lib/client/api/request";
import { localDate } from "@/lib/client/local-date";
import type { Rules } from "@/lib/engine/rules";
import { ruleName } from "@/lib/messages/cards";
import { t, texts } from "@/lib/messages/t";
import { ActionForm, Field } from "../data/action-form";
import { Loaded } from "../data/loaded";
import { leaveFor } from "../data/use-action";
import { useOwnAnswer } from "../data/use-own-answer";
import { introduce, NicknameField } from "../friends/nickname-form";
import { Row } from "../records/game-rows";
import { Segmented } from "../ui/segmented";
import { usePreferences } from "../ui/use-readable";

function NewClub(): ReactNode {
  const preferred = usePreferences().rules;
  const [rules = preferred, setRules] = useState<Rules>();
  async function create(fields: Record<string, string>): Promise<void> {
    const { id } = await request("POST /api/clubs", {
      as: await introduce(fields),
      body: { name: fields.club, rules, date: localDate() },
    });
    await leaveFor(`/clubs/${id}`);
  }
  return (
    <ActionForm className="panel" submit={t("clubs.create")} isPrimary action={create}>
      <h2 className="m-0">{t("clubs.start")}</h2>
      <p className="m-0">{t("clubs.about", { most: MAX_CLUB_SIZE })}</p>
      <Field label={t("clubs.name")} name="club" maxLength={MAX_NAME_LENGTH} autoComplete="off" />
      <div>
        <Segmented legend={t("clubs.rules")} options={texts("ruleNames")} value={rules} onChange={setRules} />
        <p className="note mt-1 mb-0">{t("clubs.aboutRules")}</p>
      </div>
      <NicknameField />
    </ActionForm>
  );
}

export function MyClubs(): ReactNode {
  const answer = useOwnAnswer("GET /api/clubs", {});
  return (
    <div className="grid items-start gap-5 md:grid-cols-2">
      <div className="min-h-28 min-w-0">
        <h2>{t("clubs.yours")}</h2>
        <Loaded answer={answer.isNobody ? { ...answer, data: { clubs: [] } } : answer}>
          {({ clubs }) =>
            clubs.length === 0 ? (
              <p className="note">{t("clubs.none")}</p>
            ) : (
              <ul className="grid gap-2">
                {clubs.map(({ id, name, size, rules, isOwner }) => (
                  <Row
                    key={id}
                    id={id}
                    badge={
                      <span className="tile">
                        <Users size={20} />
                      </span>
                    }
                    headline={name}
                    details={[t("clubs.summary", { size, rules: ruleName(rules) }), isOwner && t("clubs.owned")]}
                    href={`/clubs/${id}`}
                    action={t("clubs.open")}
                  />
                ))}
              </ul>
            )
          }
        </Loaded>
      </div>
      <NewClub />
    </div>
  );
}
