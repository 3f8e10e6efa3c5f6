// A hole that everyone has ended is an ordinary game of each player's.
import { randomUUID } from "node:crypto";
import { MAX_ELAPSED_MS } from "../../../api/limits";
import type { KindNamed } from "../../../engine/game-kind";
import { parseLayout } from "../../../engine/layout";
import { holeScore } from "../../../engine/round";
import { replayLog } from "../../../engine/replay";
import type { Transaction } from "../../plumbing/database/database";
import type { KindPolicy } from "../games/kind-policy";
import { lineResult, resultOf } from "../games/result";
import type { MatchState } from "./play";

export const matchPolicy = ({ match: { id, hole } }: KindNamed<"match">): KindPolicy => ({
  columns: { matchId: id, matchHole: hole },
  mayConcede: true,
  // One that was conceded without a move was never played, and stays out of the statistics.
  score: ({ rules, layout, outcome, conceded }) => ({
    holeScore: conceded ? holeScore(rules, layout, outcome, conceded) : null,
  }),
});

export async function storeHoleAsGames(tx: Transaction, match: MatchState, hole: number, now: Date): Promise<void> {
  const { id, rules, layouts, seats } = match;
  const layout = parseLayout(layouts[hole - 1]);
  const policy = matchPolicy({ kind: "match", match: { id, hole } });
  const data = seats.flatMap(({ userId, hasLeft, plays }) => {
    const { moves, conceded, begunAt = now.getTime(), movedAt = begunAt } = plays[hole - 1];
    if (userId === null || (hasLeft && moves === "")) return [];
    const played = { rules, layout, lines: [moves], conceded: conceded ? moves : null, wonAt: null, endedAt: null };
    return {
      ...played,
      ...policy.columns,
      ...resultOf(played, [lineResult(replayLog(rules, layout, moves))], [policy], now),
      id: randomUUID(),
      userId,
      layout: layouts[hole - 1],
      elapsedMs: Math.min(MAX_ELAPSED_MS, Math.max(0, movedAt - begunAt)),
      playedAt: new Date(movedAt),
      updatedAt: now,
    };
  });
  await tx.game.createMany({ data });
}
