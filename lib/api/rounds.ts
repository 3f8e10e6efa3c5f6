import { z } from "zod";
import { course, rulesOrDefault } from "./fields";
import type { Operation } from "./operation";

const card = z.object({
  name: z.string().nullable(),
  isYou: z.boolean(),
  scores: z.array(z.int().nullable()).describe("One for each hole; null until it is won or conceded."),
});
export type Scorecard = z.infer<typeof card>;

export const rounds = {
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
