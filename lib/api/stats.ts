import { z } from "zod";
import { THEMES } from "../engine/reason";
import { level, rulesOrDefault, streak } from "./fields";
import type { Operation } from "./operation";

const playerStats = z.object({
  played: z.int(),
  won: z.int(),
  wonReplays: z.int().describe("Of those, the wins on cards that the player had seen in an earlier game."),
  wonUnassisted: z.int().describe("On cards new to the player, as are the next three, fastestWinMs and firstTrend."),
  wonFirstTry: z.int().describe("Games whose first ending was a win."),
  averageFirstScore: z.number().nullable().describe("Over first endings."),
  winStreak: streak.describe("Games won in a row, in the order begun."),
  averageScore: z
    .number()
    .nullable()
    .describe("Over games that have ended or been conceded, as are strokesOverBest, trend and scores."),
  strokesOverBest: z.number().nullable(),
  fastestWinMs: z.int().nullable(),
  bestRound: z
    .int()
    .nullable()
    .describe("The lowest total of a whole round. With a difficulty, all nine holes are of it."),
  trend: z.array(z.int()).describe("The latest scores, oldest first."),
  firstTrend: z.array(z.int()).describe("The same, by each game's first ending."),
  scores: z.array(z.object({ score: z.int(), count: z.int() })),
  ungraded: z.int().describe("Games whose deals are yet to be solved. Ask again until there are none."),
});
export type PlayerStats = z.infer<typeof playerStats>;

const puzzleRecord = z.object({
  rating: z.int().nullable().describe("One for all rule sets. Null until an answer has been rated."),
  provisional: z.boolean(),
  history: z
    .array(z.object({ at: z.iso.datetime(), rating: z.int() }))
    .describe("The rating after each of the latest 100 rated answers, oldest first."),
  themes: z
    .array(z.object({ theme: z.enum(THEMES), tried: z.int(), solved: z.int() }))
    .describe("Rated answers under the rule set, for each theme that it has."),
});
export type PuzzleRecord = z.infer<typeof puzzleRecord>;

const freshStart = {
  path: "/api/me/fresh-start",
  access: "player",
  response: z.object({
    since: z.iso.datetime().nullable().describe("Null while statistics and the handicap count every game."),
  }),
} as const;
export type FreshStart = z.infer<typeof freshStart.response>;

export const stats = {
  read: {
    method: "get",
    path: "/api/me/stats",
    summary: "Give the player's statistics under a rule set",
    failures: ["busy"],
    access: "player",
    query: z.object({ rules: rulesOrDefault, difficulty: level.optional() }),
    response: playerStats,
  },
  puzzles: {
    method: "get",
    path: "/api/me/puzzles",
    summary: "Give the history of the player's puzzle rating, and their results on each theme",
    access: "player",
    query: z.object({ rules: rulesOrDefault }),
    response: puzzleRecord,
  },
  readFreshStart: { ...freshStart, method: "get", summary: "Say when the player's statistics last started afresh" },
  startAfresh: {
    ...freshStart,
    method: "post",
    summary: "Leave every game so far out of the player's statistics and handicap. Nothing is deleted",
  },
  undoFreshStart: { ...freshStart, method: "delete", summary: "Count all of the player's games again" },
} as const satisfies Record<string, Operation>;
