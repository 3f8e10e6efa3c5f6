"use client";

import { Users } from "lucide-react";
import type { ReactNode } from "react";
import type { MatchSummary } from "@/lib/api/matches";
import { leaders, rivalsIn, youIn } from "@/lib/client/match/standings";
import { formatScore } from "@/lib/messages/format";
import { matchText, playText, startText as text } from "@/lib/messages/match";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { Row } from "../games/game-rows";
import { useSyncState } from "../ui/use-client";
import { matchPath } from "./go-to-match";
import { describeLead, nameIn } from "./names";

function headlineOf(match: MatchSummary): string {
  if (match.status === "over") return describeLead(match, match.holes);
  if (match.status === "waiting") return text.waiting;
  return youIn(match).hasLeft ? text.left : playText.hole(match.hole, match.holes);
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
      details={[text.against(rivalsIn(match).map((rival) => nameIn(match, rival))), matchText.format(holes, rules)]}
      href={matchPath(id)}
      action={text.actions[you.hasLeft && status === "playing" ? "waiting" : status]}
    />
  );
}

/** Those under way come first. Nothing shows to someone who has none. */
export function MyMatches(): ReactNode {
  const { player } = useSyncState();
  const answer = useAnswer("GET /api/matches", player ? {} : null);
  if (!answer.error && !answer.data?.matches.length) return null;
  return (
    <section className="min-w-0">
      <h2 className="mt-0 text-2xl">{text.yours}</h2>
      <Loaded answer={answer}>
        {({ matches }) => (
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
