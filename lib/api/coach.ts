import { z } from "zod";
import { COLUMN_CARDS } from "../engine/layout";
import { THEMES } from "../engine/reason";
import { rowId, rules, rulesOrDefault } from "./fields";
import type { Operation } from "./operation";
import { reason } from "./review";

const theme = z.enum(THEMES);
const byRules = z.object({ rules: rulesOrDefault });
const pending = z.int().describe("Games that are yet to be looked at. Ask again until there are none.");

const position = z.object({
  id: z.guid(),
  rules,
  columns: z.array(z.array(z.string())).describe("Seven lists of cards, each from buried to exposed."),
  waste: z.string(),
  unseen: z.array(z.string()).describe("The stock's cards, sorted."),
  theme,
});
export type PosedPosition = z.infer<typeof position>;

const playerRating = z.object({ rating: z.int().describe("The player's."), provisional: z.boolean() });
export type PlayerRating = z.infer<typeof playerRating>;

const puzzle = position.extend({ rating: z.int().describe("The puzzle's."), you: playerRating });
export type Puzzle = z.infer<typeof puzzle>;

const marking = playerRating.extend({
  solved: z.boolean(),
  solution: z.string(),
  change: z.int().nullable().describe("What this did to the player's rating. Null if it was not rated."),
  miss: z
    .object({ lost: z.number(), better: z.string(), reason })
    .nullable()
    .describe("What a wrong run cost, and why. `better` takes the solution's cards, in the order nearest to that run."),
});
export type Marking = z.infer<typeof marking>;

const ownMistake = z.object({
  puzzle: position
    .extend({
      gameId: z.guid(),
      played: z.string().describe("The run played in the game."),
      ending: z
        .enum(["first", "final"])
        .describe("The play that holds it: to the game's first ending, or its final one."),
      index: z.int().nullable().describe("Where it is among that play's moves. Null if a later play has displaced it."),
    })
    .nullable(),
  pending,
});
export type OwnMistake = z.infer<typeof ownMistake>;

const handicap = z.object({
  handicap: z.number().nullable().describe("Strokes a game that the player's choices lose. Null until a game counts."),
  games: z.int().describe("How many games it is from."),
  provisional: z.boolean(),
  trend: z.array(z.number()).describe("The handicap after each of the latest games, oldest first."),
  habit: z
    .object({ theme, lost: z.number().describe("Strokes a game."), games: z.int().describe("How many show it.") })
    .nullable()
    .describe("The reason that cost most in those games."),
  leftOut: z
    .object({ conceded: z.int(), seenBefore: z.int(), assisted: z.int() })
    .describe("The games that ended in the same span and do not count, by the reason."),
  pending,
});
export type Handicap = z.infer<typeof handicap>;

export const coach = {
  nextPuzzle: {
    method: "get",
    path: "/api/puzzles/next",
    summary: "Hand the player a new puzzle near their rating",
    failures: ["rate_limited", "busy"],
    access: "player",
    query: byRules.extend({
      theme: theme.optional(),
      resume: z
        .stringbool({ truthy: ["true"], falsy: ["false"], error: "must be true or false" })
        .optional()
        .describe("With true, a puzzle of this choice that the player was handed and has not answered comes back."),
    }),
    response: puzzle,
  },
  attempt: {
    method: "post",
    path: "/api/puzzles/{id}/attempts",
    summary: "Mark a run, and rate it if it is the player's first on the puzzle",
    failures: ["not_found", "illegal_move", "rate_limited", "busy"],
    access: "player",
    params: z.object({ id: rowId }),
    body: z.object({
      moves: z
        .string()
        .max(COLUMN_CARDS, `a run holds at most ${COLUMN_CARDS} moves`)
        .regex(/^[1-7]*$/, "a run holds only the column moves 1-7")
        .describe("The column moves made before the next draw."),
    }),
    response: marking,
  },
  ownMistake: {
    method: "get",
    path: "/api/me/mistake",
    summary: "Give a position that the player got wrong in a game, as an unrated puzzle",
    access: "player",
    query: byRules,
    response: ownMistake,
  },
  handicap: {
    method: "get",
    path: "/api/me/handicap",
    summary: "Give the player's handicap and costliest habit under a rule set",
    access: "player",
    query: byRules,
    response: handicap,
  },
} as const satisfies Record<string, Operation>;
