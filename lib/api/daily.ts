import { z } from "zod";
import { MEDALS } from "../engine/medal";
import { BAND_NAMES } from "./band";
import { date, deal, rulesOrDefault, streak } from "./fields";
import type { Operation } from "./operation";

const query = z.object({ rules: rulesOrDefault, date: date.optional().describe("Today in UTC, if left out.") });

const daily = z.object({
  date,
  deal,
  caddieScore: z.int(),
  band: z.enum(BAND_NAMES).nullable().describe("The kind of day. Null for a daily that was not dealt by weekday."),
});
export type Daily = z.infer<typeof daily>;

const leaderboard = z.object({
  players: z.int(),
  scores: z.array(z.object({ score: z.int(), count: z.int() })),
  top: z.array(z.object({ rank: z.int(), name: z.string().nullable(), score: z.int(), isYou: z.boolean() })),
  you: z.object({ rank: z.int(), score: z.int() }).nullable(),
  attempt: z
    .object({ gameId: z.guid(), state: z.enum(["open", "ranked", "assisted", "late", "voided"]) })
    .nullable()
    .describe("The caller's first game on this daily, ranked or not."),
  previewed: z.boolean().describe("The caller played these cards in another game first, so is not ranked."),
  best: z.int(),
  caddieScore: z.int(),
});
export type Leaderboard = z.infer<typeof leaderboard>;

const dailyRecord = z.object({
  streak: streak.describe("Dates won in time."),
  finishedStreak: streak.describe("Dates played to an end in time, with help or without."),
  days: z
    .array(
      z.object({
        date,
        won: z.boolean(),
        wonInTime: z.boolean(),
        finishedInTime: z.boolean(),
        medal: z.enum(MEDALS).nullable().describe("Of a ranked attempt."),
        lateMedal: z
          .enum(MEDALS)
          .nullable()
          .describe("The catch-up medal of a date that has no other, from games played after it had closed."),
      }),
    )
    .describe("Dates with a game, under any rule set."),
  trophies: z.array(date).describe("The first date of each month in `days` that has a medal on every day."),
});
export type DailyRecord = z.infer<typeof dailyRecord>;

export const dailies = {
  read: {
    method: "get",
    path: "/api/daily",
    open: true,
    cached: "by date",
    summary: "Give a date's deal",
    failures: ["not_found", "busy", "unavailable"],
    query,
    response: daily,
  },
  leaderboard: {
    method: "get",
    path: "/api/daily/leaderboard",
    summary: "Give a daily's ranked scores",
    failures: ["not_found", "busy"],
    access: "optional",
    query,
    response: leaderboard,
  },
  record: {
    method: "get",
    path: "/api/me/dailies",
    summary: "Give the player's streak, the dates played, and their medals and trophies",
    access: "player",
    query: z.object({
      today: date.optional().describe("The player's own date. Today in UTC, if left out."),
      from: date.optional().describe("Lists only `days` from this date on. The streak counts them all."),
    }),
    response: dailyRecord,
  },
} as const satisfies Record<string, Operation>;
