import { utcDate } from "../../../api/calendar";
import { ApiError } from "../../../api/errors";
import type { Game } from "../../../api/games";
import type { KindFields } from "../../../engine/game-kind";
import type { Game as GameRow } from "../../plumbing/database/generated/client";

export type { GameRow };

export const kindFieldsOf = ({ daily, roundId, hole, course }: GameRow): KindFields => ({
  daily: daily && utcDate(daily.getTime()),
  round: roundId === null ? null : { id: roundId, hole: hole!, course: course! },
});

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
    ...kindFieldsOf(row),
    conceded: row.conceded,
    updatedAt: row.updatedAt.toISOString(),
  };
}

/** Another player's game gets this answer too. */
export const noSuchGame = (): ApiError => new ApiError("not_found", "You have no game with this id.");
