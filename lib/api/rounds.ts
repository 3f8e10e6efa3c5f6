import { z } from "zod";
import { course, rules, rulesOrDefault } from "./fields";
import type { Operation } from "./operation";

const scores = z.array(z.int().nullable()).describe("One for each hole; null until it is won or conceded.");

const card = z.object({
  name: z.string().nullable(),
  isYou: z.boolean(),
  roundId: z.guid().optional().describe("Only on the caller's own cards."),
  scores,
});
export type Scorecard = z.infer<typeof card>;

const openRound = z.object({ id: z.guid(), rules, course: z.string(), scores, playedAt: z.iso.datetime() });
export type OpenRound = z.infer<typeof openRound>;

export const rounds = {
  unfinished: {
    method: "get",
    path: "/api/me/rounds",
    summary: "List the player's latest rounds that have a hole still to score",
    access: "player",
    response: z.object({ rounds: z.array(openRound) }),
  },
  cards: {
    method: "get",
    path: "/api/courses/{course}",
    summary: "Give the scorecards of those who have played nine deals as a round",
    access: "optional",
    params: z.object({ course }),
    query: z.object({ rules: rulesOrDefault }),
    response: z.object({ cards: z.array(card) }),
  },
} as const satisfies Record<string, Operation>;
