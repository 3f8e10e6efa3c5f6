// A hole that everyone has ended is an ordinary game of each player's.
import { randomUUID } from "node:crypto";
import { MAX_ELAPSED_MS } from "../../../api/limits";
import type { KindNamed } from "../../../engine/game-kind";
import { resultOf } from "../../../engine/result";
import type { Transaction } from "../../plumbing/database/database";
import type { KindPolicy } from "../games/kind-policy";
import { resultColumns } from "../games/result-columns";
import type { MatchState } from "./play";

export const matchPolicy = ({ match: { id, hole } }: KindNamed<"match">): KindPolicy => ({
  columns: { matchId: id, matchHole: hole },
  mayConcede: true,
});

export async function storeHoleAsGames(tx: Transaction, match: MatchState, hole: number, now: Date): Promise<void> {
  const { id, rules, layouts, seats } = match;
  const layout = layouts[hole - 1];
  const policy = matchPolicy({ kind: "match", match: { id, hole } });
  const data = seats.flatMap(({ userId, hasLeft, plays }) => {
    const { moves, conceded, begunAt = now.getTime(), movedAt = begunAt } = plays[hole - 1];
    if (userId === null || (hasLeft && moves === "")) return [];
    const played = { rules, layout, lines: [moves], conceded: conceded ? moves : null };
    const result = resultOf({ ...played, match: { id, hole } });
    return {
      ...played,
      ...policy.columns,
      ...resultColumns({ ...played, roundId: null, wonAt: null, endedAt: null }, result, now),
      id: randomUUID(),
      userId,
      elapsedMs: Math.min(MAX_ELAPSED_MS, Math.max(0, movedAt - begunAt)),
      startedAt: new Date(begunAt),
      playedAt: new Date(movedAt),
      updatedAt: now,
    };
  });
  await tx.game.createMany({ data });
}
