"use client";

import { Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MAX_CLUB_SIZE, MAX_NAME_LENGTH } from "@/lib/api/limits";
import { request } from "@/lib/client/api/request";
import type { Rules } from "@/lib/engine/rules";
import { RULE_NAMES } from "@/lib/messages/cards";
import { clubsText as text } from "@/lib/messages/clubs";
import { ActionForm, Field } from "../data/action-form";
import { Loaded } from "../data/loaded";
import { leaveFor } from "../data/use-action";
import { useOwnAnswer } from "../data/use-own-answer";
import { introduce, NicknameField } from "../friends/nickname-form";
import { Row } from "../games/game-rows";
import { Segmented } from "../ui/segmented";
import { usePreferences } from "../ui/use-readable";

function NewClub(): ReactNode {
  const preferred = usePreferences().rules;
  const [rules = preferred, setRules] = useState<Rules>();
  async function create(fields: Record<string, string>): Promise<void> {
    const { id } = await request("POST /api/clubs", {
      as: await introduce(fields),
      body: { name: fields.club, rules },
    });
    await leaveFor(`/clubs/${id}`);
  }
  return (
    <ActionForm className="panel" submit={text.create} isPrimary action={create}>
      <h2 className="m-0">{text.start}</h2>
      <p className="m-0">{text.about(MAX_CLUB_SIZE)}</p>
      <Field label={text.name} name="club" maxLength={MAX_NAME_LENGTH} autoComplete="off" />
      <div>
        <Segmented legend={text.rules} options={RULE_NAMES} value={rules} onChange={setRules} />
        <p className="note mt-1 mb-0">{text.aboutRules}</p>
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
        <h2>{text.yours}</h2>
        <Loaded answer={answer.isNobody ? { ...answer, data: { clubs: [] } } : answer}>
          {({ clubs }) =>
            clubs.length === 0 ? (
              <p className="note">{text.none}</p>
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
                    details={[text.summary(size, rules), isOwner && text.owned]}
                    href={`/clubs/${id}`}
                    action={text.open}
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
