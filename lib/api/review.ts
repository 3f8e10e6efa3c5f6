import { z } from "zod";
import { formatCard, RANK_CODES } from "../engine/card";
import { type Reason, THEMES } from "../engine/reason";
import { layout, moves, rules } from "./fields";
import type { Operation } from "./operation";

export const reason = z
  .object({
    code: z.enum([...THEMES, "general"]),
    card: z.string().optional(),
    uncovers: z.string().optional(),
    next: z.string().optional(),
    spent: z.string().optional(),
    rank: z.string().optional(),
    played: z.int().optional(),
    better: z.int().optional(),
    left: z.int().optional(),
    takers: z.int().optional(),
  })
  .describe("Why the better run is better. The manual gives each code's fields.");

const decision = z.object({
  index: z.int().describe("Where it starts among the moves that stood."),
  played: z.string().describe("Column moves, or none for drawing at once."),
  better: z.string().nullable(),
  lost: z.number(),
  reason: reason.nullable(),
  exact: z.boolean().describe("False where lost is an estimate."),
});

const reviewed = z.object({
  score: z.int(),
  expected: z.number().describe("The average score of best play that never sees the stock's order. An estimate."),
  lost: z.number().describe("Strokes that the choices gave up."),
  luck: z.number().describe("The rest: score = expected + lost + luck."),
  decisions: z.array(decision),
});
type Reviewed = z.infer<typeof reviewed>;

export const review = {
  review: {
    method: "post",
    path: "/api/review",
    open: true,
    summary: "Split a finished game's score into the deal, the player's choices and luck",
    failures: ["illegal_move", "rate_limited", "busy", "unavailable"],
    body: z.object({ rules, layout, moves }),
    response: reviewed,
  },
} as const satisfies Record<string, Operation>;

/** Cards and ranks go out as their codes. */
export const formatReason = (given: Reason): z.infer<typeof reason> => ({
  ...(given as Pick<Reason, "code">),
  ...("card" in given && { card: formatCard(given.card) }),
  ...("uncovers" in given && { uncovers: formatCard(given.uncovers) }),
  ...("next" in given && given.next !== undefined && { next: formatCard(given.next) }),
  ...("spent" in given && given.spent !== undefined && { spent: formatCard(given.spent) }),
  ...("rank" in given && { rank: RANK_CODES[given.rank] }),
});

type Judged = Omit<Reviewed["decisions"][number], "reason"> & { reason: Reason | null };

/** A review as the route and `golf review` both give it. */
export const formatReview = (given: Omit<Reviewed, "decisions"> & { decisions: Judged[] }): Reviewed =>
  reviewed.parse({
    ...given,
    decisions: given.decisions.map((judged) => ({ ...judged, reason: judged.reason && formatReason(judged.reason) })),
  });
