import { hasBegun, isInTime, utcDate } from "../../api/calendar";
import { ApiError } from "../../api/errors";
import { judgeAttempt } from "../../engine/attempt";
import { parseLayout } from "../../engine/layout";
import type { Rules } from "../../engine/rules";
import type { Transaction } from "../database/database";
import type { Attempt } from "../database/generated/client";
import type { GameRow } from "../games/game-row";
import { storedDaily } from "./daily-deal";

export async function requireDaily(tx: Transaction, rules: Rules, layout: string, date: string): Promise<void> {
  const daily = hasBegun(date, Date.now()) ? await storedDaily(tx, rules, date) : null;
  if (daily?.layout !== layout) throw new ApiError("deal_differs", `This is not the daily deal of ${date}.`);
}

function standing({ rules, layout, lines, updatedAt }: GameRow, date: Date): Pick<Attempt, "state"> & Partial<Attempt> {
  if (!isInTime(utcDate(date.getTime()), updatedAt.getTime())) return { state: "late" };
  const attempt = judgeAttempt(rules, parseLayout(layout), lines);
  return attempt.state === "ended" ? { ...attempt, state: "ranked", endedAt: updatedAt } : attempt;
}

/** Follows new moves in a daily game: the player's first such game is their attempt, and it is settled only once. */
export async function recordAttempt(tx: Transaction, game: GameRow): Promise<void> {
  const { id: gameId, userId, rules, daily: date } = game;
  if (date === null || game.lines[0] === "") return;
  const now = standing(game, date);
  const { count } = await tx.attempt.createMany({
    data: { userId, rules, date, gameId, startedAt: game.updatedAt, ...now },
    skipDuplicates: true,
  });
  if (count === 0 && now.state !== "open") await tx.attempt.updateMany({ where: { gameId, state: "open" }, data: now });
}
