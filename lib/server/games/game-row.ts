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
    daily: null,
    updatedAt: row.updatedAt.toISOString(),
  };
}

/** Another player's game gets this answer too. */
export const noSuchGame = (): ApiError => new ApiError("not_found", "You have no game with this id.");
