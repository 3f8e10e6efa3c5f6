"use client";

import { type ReactNode, useState } from "react";
import { request } from "@/lib/client/api/request";
import type { MATCH_LENGTHS } from "@/lib/engine/match";
import type { Rules } from "@/lib/engine/rules";
import { RULE_NAMES, ruleSummary } from "@/lib/messages/cards";
import { startText as text } from "@/lib/messages/match";
import { siteText } from "@/lib/messages/site";
import { ActionForm } from "../data/action-form";
import { introduce, NicknameField } from "../friends/nickname-form";
import { Segmented } from "../ui/segmented";
import { usePreferences } from "../ui/use-readable";
import { goToMatch } from "./go-to-match";

type Length = (typeof MATCH_LENGTHS)[number];

export function StartMatch(): ReactNode {
  const usual = usePreferences().rules;
  const [chosen, setRules] = useState<Rules | null>(null);
  const [holes, setHoles] = useState<`${Length}`>("3");
  const rules = chosen ?? usual;

  async function create(fields: Record<string, string>): Promise<void> {
    const as = await introduce(fields);
    await goToMatch(await request("POST /api/matches", { as, body: { rules, holes: Number(holes) as Length } }));
  }

  return (
    <ActionForm className="panel" submit={text.create} isPrimary action={create}>
      <h2 className="m-0 text-2xl">{text.title}</h2>
      <Segmented legend={text.holes} options={text.lengths} value={holes} onChange={setHoles} />
      <div>
        <Segmented legend={siteText.ruleSet} options={RULE_NAMES} value={rules} onChange={setRules} />
        <p className="note mt-1 mb-0">{ruleSummary(rules)}</p>
      </div>
      <NicknameField />
      <p className="m-0">{text.next}</p>
    </ActionForm>
  );
}
