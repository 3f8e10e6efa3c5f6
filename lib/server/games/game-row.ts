import { utcDate } from "../../api/calendar";
import { ApiError } from "../../api/errors";
import type { Game } from "../../api/games";
import type { Game as GameRow } from "../database/generated/client";

export type { GameRow };

export function toGame(row: GameRow): Game {
  const { id, rules, layout, number, lines, status, cardsLeft, stockLeft, score, assisted } = row;
  return {
    id,
    rules,
    layout,
    number,
    lines,
    outcome: { status, cardsLeft, stockLeft, score, assisted },
    elapsedMs: Number(row.elapsedMs),
    daily: row.daily && utcDate(row.daily.getTime()),
    round: row.roundId === null ? null : { id: row.roundId, hole: row.hole!, course: row.course! },
    conceded: row.conceded,
    updatedAt: row.updatedAt.toISOString(),
  };
}

/** Another player's game gets this answer too. */
export const noSuchGame = (): ApiError => new ApiError("not_found", "You have no game with this id.");
