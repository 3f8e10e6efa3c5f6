import { z } from "zod";
import { deal, dealNumber, difficulty, layout, moves, outcome, rules, rulesOrDefault } from "./fields";
import type { Operation } from "./operation";

export const deals = {
  random: {
    method: "get",
    path: "/api/deals/random",
    summary: "Pick a winnable deal from the pool",
    query: z.object({ rules: rulesOrDefault, difficulty: difficulty.optional() }),
    response: deal,
  },
  numbered: {
    method: "get",
    path: "/api/deals/{number}",
    summary: "Describe a numbered deal, winnable or not",
    params: z.object({ number: dealNumber }),
    query: z.object({ rules: rulesOrDefault }),
    response: deal,
  },
  verify: {
    method: "post",
    path: "/api/verify",
    summary: "Replay a move log",
    body: z.object({ rules, layout, moves }),
    response: outcome,
  },
  solve: {
    method: "post",
    path: "/api/solve",
    summary: "Find the best score from a position, and a route to it",
    body: z.object({ rules, layout, moves: moves.default("") }),
    response: z.object({ winnable: z.boolean(), best: z.int(), route: z.string() }),
  },
} as const satisfies Record<string, Operation>;
