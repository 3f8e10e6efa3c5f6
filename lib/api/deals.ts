import { z } from "zod";
import { deal, dealNumber, layout, level, moves, outcome, rules, rulesOrDefault } from "./fields";
import { MAX_EXCEPTED_LAYOUTS } from "./limits";
import type { Operation } from "./operation";

const layouts = z
  .string()
  .describe(`Up to ${MAX_EXCEPTED_LAYOUTS} layouts, joined by commas, to pass over while others remain.`)
  .transform((text) => text.split(","))
  .pipe(z.array(layout).max(MAX_EXCEPTED_LAYOUTS, `takes at most ${MAX_EXCEPTED_LAYOUTS} layouts`));

export const deals = {
  random: {
    method: "get",
    path: "/api/deals/random",
    open: true,
    summary:
      "Pick a built deal of a level, or a winnable shuffle. With a player's cookie, one that they have not played",
    query: z.object({
      rules: rulesOrDefault,
      difficulty: level.optional().describe("Left out for a numbered shuffle from the pool."),
      except: layouts.optional(),
    }),
    failures: ["busy", "unavailable"],
    response: deal,
  },
  numbered: {
    method: "get",
    path: "/api/deals/{number}",
    open: true,
    cached: "always",
    summary: "Describe a numbered deal, winnable or not",
    failures: ["rate_limited", "busy", "unavailable"],
    params: z.object({ number: dealNumber }),
    query: z.object({ rules: rulesOrDefault }),
    response: deal,
  },
  verify: {
    method: "post",
    path: "/api/verify",
    open: true,
    summary: "Replay a move log",
    failures: ["illegal_move"],
    body: z.object({ rules, layout, moves }),
    response: outcome,
  },
  solve: {
    method: "post",
    path: "/api/solve",
    open: true,
    summary: "Find the best score from a position, and a route to it",
    failures: ["illegal_move", "rate_limited", "busy", "unavailable"],
    body: z.object({ rules, layout, moves: moves.default("") }),
    response: z.object({ winnable: z.boolean(), best: z.int(), route: z.string() }),
  },
} as const satisfies Record<string, Operation>;
