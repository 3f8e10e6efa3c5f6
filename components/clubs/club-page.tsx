"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import { addDays } from "@/lib/api/calendar";
import type { Club } from "@/lib/api/clubs";
import { hasStatus } from "@/lib/client/api/request";
import { ruleName } from "@/lib/messages/cards";
import { isolate } from "@/lib/messages/people";
import { t } from "@/lib/messages/t";
import { useToday } from "../ui/use-today";
import { Loaded } from "../data/loaded";
import { useKept, useOwnAnswer } from "../data/use-own-answer";
import { Invite } from "../friends/invite";
import { NicknameForm } from "../friends/nickname-form";
import { PageFrame } from "../site/page-frame";
import { Rich } from "../ui/rich";
import { ClubDay } from "./club-day";
import { ClubSettings } from "./club-settings";
import { ClubWeek, PastWinners } from "./club-week";

const twiceAMinute = (): number => 30_000;

function Invitation({ club: { name, invite, members } }: { club: Club }): ReactNode {
  const isAlone = members.length === 1;
  return (
    <section className="panel">
      <h2 className="text-[1.6rem]">{t("club.invite")}</h2>
      <p className="note">{isAlone ? t("club.alone") : t("club.aboutInvite")}</p>
      <Invite
        path={`/clubs/join#${invite}`}
        message={t("club.invitation", { club: isolate(name) })}
        isPrimary={isAlone}
      />
    </section>
  );
}

function Unnamed({ club: { members } }: { club: Club }): ReactNode {
  const you = members.find(({ isYou }) => isYou);
  if (you?.name !== null) return null;
  return (
    <section className="panel">
      <h2 className="text-[1.6rem]">{t("club.nickname")}</h2>
      <p className="note">{t("club.unnamed", { place: you.number })}</p>
      <NicknameForm />
    </section>
  );
}

function Panels(day: ComponentProps<typeof ClubDay>): ReactNode {
  const { club, today } = day;
  // The code stays where it is while others scan it.
  const [isNew] = useState(club.members.length === 1);
  return (
    <div className="two-stacks">
      <div>
        {isNew && <Invitation club={club} />}
        <ClubDay {...day} />
        <Unnamed club={club} />
      </div>
      <div>
        <ClubWeek club={club} today={today} />
        <PastWinners club={club} />
        {!isNew && <Invitation club={club} />}
        <ClubSettings club={club} />
      </div>
    </div>
  );
}

export function ClubPage({ id }: { id: string }): ReactNode {
  const today = useToday();
  // Null follows today, past midnight too.
  const [chosen, choose] = useState<string | null>(null);
  const date = chosen ?? today;
  const answer = useOwnAnswer("GET /api/clubs/{id}", { params: { id }, query: { date } }, twiceAMinute);
  const kept = useKept(answer.data);
  const club = hasStatus(answer.error, 401) ? undefined : kept;
  const step = (days: number): void => choose(addDays(date, days) < today ? addDays(date, days) : null);

  if (answer.isNobody || hasStatus(answer.error, 404)) {
    return (
      <PageFrame title={t("club.title")}>
        <p className="lead">{t("club.missing")}</p>
        <p>
          <Rich id="club.elsewhere" links={{ account: "/account" }} />
        </p>
        <a href="/clubs" className="button primary">
          {t("club.allClubs")}
        </a>
      </PageFrame>
    );
  }
  return (
    <PageFrame
      title={club?.name ?? t("club.title")}
      lead={club && t("clubs.summary", { size: club.members.length, rules: ruleName(club.rules) })}
    >
      <Loaded answer={{ ...answer, data: club }}>{(club) => <Panels club={club} today={today} onStep={step} />}</Loaded>
    </PageFrame>
  );
}
