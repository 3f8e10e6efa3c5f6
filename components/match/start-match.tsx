"use client";

import { type ReactNode, useState } from "react";
import { request } from "@/lib/client/api/request";
import { matchPath } from "@/lib/client/table/links";
import { type MATCH_LENGTHS, MAX_SEATS } from "@/lib/engine/match";
import type { Rules } from "@/lib/engine/rules";
import { ruleSummary } from "@/lib/messages/rules";
import { t, texts } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { leaveFor } from "../data/use-action";
import { introduce, NicknameField } from "../friends/nickname-form";
import { Segmented } from "../ui/segmented";
import { usePreferences } from "../ui/use-readable";

type Length = (typeof MATCH_LENGTHS)[number];

export function StartMatch(): ReactNode {
  const usual = usePreferences().rules;
  const [chosen, setRules] = useState<Rules | null>(null);
  const [holes, setHoles] = useState<`${Length}`>("3");
  const rules = chosen ?? usual;

  async function create(fields: Record<string, string>): Promise<void> {
    const as = await introduce(fields);
    const { id } = await request("POST /api/matches", { as, body: { rules, holes: Number(holes) as Length } });
    await leaveFor(matchPath(id));
  }

  return (
    <ActionForm className="panel" submit={t("matchStart.create")} isPrimary action={create}>
      <h2 className="m-0 text-2xl">{t("matchStart.title")}</h2>
      <p className="m-0">{t("matchStart.about", { friends: MAX_SEATS - 1 })}</p>
      <Segmented
        legend={t("matchStart.holes")}
        options={texts("matchStart.lengths")}
        value={holes}
        onChange={setHoles}
      />
      <div>
        <Segmented legend={t("site.ruleSet")} options={texts("ruleNames")} value={rules} onChange={setRules} />
        <p className="note mt-1 mb-0">{ruleSummary(rules)}</p>
      </div>
      <NicknameField />
    </ActionForm>
  );
}
