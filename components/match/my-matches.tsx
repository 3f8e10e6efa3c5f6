"use client";

import { Users } from "lucide-react";
import type { ReactNode } from "react";
import type { MatchSummary } from "@/lib/api/matches";
import { isAbandoned, leaders, rivalsIn, youIn } from "@/lib/client/match/standings";
import { matchPath } from "@/lib/client/table/links";
import { ruleName } from "@/lib/messages/cards";
import { formatScore } from "@/lib/messages/formats";
import { describeRivals } from "@/lib/messages/match";
import { t } from "@/lib/messages/t";
import { Loaded } from "../data/loaded";
import { useOwnAnswer } from "../data/use-own-answer";
import { Row } from "../records/game-rows";
import { describeLead, nameIn } from "./names";

function headlineOf(match: MatchSummary): string {
  if (match.status === "over" && !isAbandoned(match)) return describeLead(match, match.holes);
  if (match.status === "waiting") return t("matchStart.waiting");
  return youIn(match).hasLeft ? t("matchStart.left") : t("matchPlay.hole", { hole: match.hole, holes: match.holes });
}

function MatchRow({ match }: { match: MatchSummary }): ReactNode {
  const { id, status, holes, rules } = match;
  const you = youIn(match);
  const standing = status !== "over" ? "open" : leaders(match, holes).includes(you) ? "won" : undefined;
  return (
    <Row
      id={id}
      badge={
        <span className="tile" data-standing={standing}>
          {status === "over" ? formatScore(you.total) : <Users size={20} />}
        </span>
      }
      headline={headlineOf(match)}
      details={[
        describeRivals(rivalsIn(match).map((rival) => nameIn(match, rival))),
        t("match.format", { holes, rules: ruleName(rules) }),
      ]}
      href={matchPath(id)}
      action={t(`matchStart.actions.${you.hasLeft && status === "playing" ? "waiting" : status}`)}
    />
  );
}

/** The player's matches that are over, or those that are not. Nothing shows to someone who has none. */
export function MyMatches({ areOver }: { areOver: boolean }): ReactNode {
  const answer = useOwnAnswer("GET /api/matches", {});
  const matches = answer.data?.matches.filter(({ status }) => (status === "over") === areOver) ?? [];
  if (matches.length === 0 && !(answer.error && areOver)) return null;
  return (
    <section>
      <h2 className="mt-0 text-2xl">{areOver ? t("matchStart.past") : t("matchStart.open")}</h2>
      <Loaded answer={answer}>
        {() => (
          <ul className="m-0 grid grid-cols-1 gap-2">
            {matches.map((match) => (
              <MatchRow key={match.id} match={match} />
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}
