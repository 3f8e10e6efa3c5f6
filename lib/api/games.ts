import { z } from "zod";
import { MAX_LINES_PER_GAME } from "../engine/lines";
import { HOLES } from "../engine/round";
import { course, date, dealNumber, layout, moves, outcome, rules } from "./fields";
import { MAX_ELAPSED_MS } from "./limits";
import type { Operation } from "./operation";

export const gameId = z.guid("must be a UUID").toLowerCase();
export const exceptGame = gameId.optional().describe("A game to leave out, so as to see what it adds.");

const matchHole = z.object({ id: gameId, hole: z.int().min(1).max(HOLES) });

export const game = z.object({
  id: z.guid(),
  rules,
  layout: z.string(),
  number: z.string().nullable(),
  lines: z.array(z.string()).describe("The line extended last comes last."),
  outcome,
  elapsedMs: z.int(),
  daily: date.nullable(),
  round: z.object({ id: z.guid(), hole: z.int(), course: z.string() }).nullable(),
  match: matchHole.optional().describe("The hole of a live match that this was, if it was one."),
  conceded: z.string().nullable().describe("The log at which this hole of a round or a match was given up."),
  firstEnding: z
    .object({ status: z.enum(["won", "lost"]), score: z.int() })
    .nullable()
    .describe("How it first ended, whatever was taken back or tried again afterwards."),
  finalScore: z
    .int()
    .nullable()
    .describe("The score that stands: where it was conceded, its best win, or else its latest loss."),
  playedAt: z.iso.datetime().describe("When its last move was made."),
  updatedAt: z.iso.datetime().describe("When its last move arrived."),
});
export type Game = z.infer<typeof game>;

const gamePage = z.object({ games: z.array(game), next: z.string().nullable() });
export type GamePage = z.infer<typeof gamePage>;

const gameSave = z.object({
  rules,
  layout,
  number: dealNumber.nullish(),
  lines: z
    .array(z.unknown())
    .min(1, "a game has at least one line")
    .max(MAX_LINES_PER_GAME, `a game holds at most ${MAX_LINES_PER_GAME} lines`)
    // Counted first, so that a huge array is refused before its items are read.
    .pipe(z.array(moves))
    .meta({ items: { type: "string" } }),
  elapsedMs: z.int().min(0).max(MAX_ELAPSED_MS, "a game lasts at most 30 days").default(0),
  playedAgoMs: z.int().min(0).optional().describe("How long ago the last move was made. Over a year counts as 0."),
  daily: date.nullish(),
  round: z.object({ id: gameId, hole: z.int().min(1).max(HOLES), course }).nullish(),
  match: matchHole.nullish(),
  conceded: moves.nullish(),
  copyOf: gameId.optional().describe("Another player's game that this is a copy of, so that it is counted once."),
});
export type GameSave = z.output<typeof gameSave>;
export type GameSaveBody = z.input<typeof gameSave>;

const gameFilter = z.object({
  cursor: z.string().optional().describe("The `next` of the page before."),
  status: z.enum(["unfinished", "finished"]).optional(),
  rules: rules.optional(),
  round: gameId.optional().describe("Only the holes of this round."),
  daily: date.optional().describe("Only games on this date's dailies."),
  course: z
    .union([z.literal("any"), course], "must be a course, or any")
    .optional()
    .describe("Only holes of rounds on this course."),
  rounds: z
    .enum(["holes", "whole"])
    .optional()
    .describe("With `whole`, a round is listed once, by its latest hole, and is finished when all nine are scored."),
});
export type GameFilter = z.output<typeof gameFilter>;
export type GameQuery = z.input<typeof gameFilter>;

const oneGame = {
  path: "/api/games/{id}",
  access: "player",
  params: z.object({ id: gameId }),
  response: game,
} as const;

export const games = {
  save: {
    ...oneGame,
    method: "put",
    summary: "Merge lines into a game, creating it if it is new",
    failures: ["not_found", "deal_differs", "too_many_lines", "illegal_move", "rate_limited"],
    body: gameSave,
  },
  read: { ...oneGame, method: "get", summary: "Read one of the player's games", failures: ["not_found"] },
  list: {
    method: "get",
    path: "/api/games",
    summary: "List the player's games, most recently played first",
    access: "player",
    query: gameFilter,
    response: gamePage,
  },
} as const satisfies Record<string, Operation>;
