import { utcDate } from "../../../api/calendar";
import { ApiError } from "../../../api/errors";
import type { Game } from "../../../api/games";
import type { KindFields } from "../../../engine/game-kind";
import type { Outcome } from "../../../engine/outcome";
import { type GameResult, resultOf } from "../../../engine/result";
import type { Game as GameRow } from "../../plumbing/database/generated/client";

export type { GameRow };

export const kindFieldsOf = ({
  daily,
  roundId,
  hole,
  course,
  matchId,
  matchHole,
}: GameRow): KindFields & Pick<Game, "match"> => ({
  daily: daily && utcDate(daily.getTime()),
  round: roundId === null ? null : { id: roundId, hole: hole!, course: course! },
  ...(matchId !== null && { match: { id: matchId, hole: matchHole! } }),
});

export const outcomeOf = ({ status, cardsLeft, stockLeft, score, assisted }: GameRow): Outcome => ({
  status,
  cardsLeft,
  stockLeft,
  score,
  assisted,
});

/** Replays every line, for what the columns do not hold. */
export const replayRow = (row: GameRow): GameResult => resultOf({ ...row, ...kindFieldsOf(row) });

export function toGame(row: GameRow): Game {
  const { id, rules, layout, number, lines, firstScore, finalScore, endedAt } = row;
  return {
    id,
    rules,
    layout,
    number,
    lines,
    outcome: outcomeOf(row),
    elapsedMs: Number(row.elapsedMs),
    ...kindFieldsOf(row),
    conceded: row.conceded,
    firstEnding: endedAt && { status: firstScore! > 0 ? "lost" : "won", score: firstScore! },
    finalScore,
    playedAt: row.playedAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

/** Another player's game gets this answer too. */
export const noSuchGame = (): ApiError => new ApiError("not_found", "You have no game with this id.");
