import { z } from "zod";
import { course, date, invite, rowId, rules } from "./fields";
import { MAX_NAME_LENGTH } from "./limits";
import type { Operation } from "./operation";

const place = z
  .union(
    [
      z.object({ rules, date }),
      z.object({ rules, course }),
      z.object({ club: rowId }),
      z.object({ challenge: invite }),
      z.object({ match: rowId }),
    ],
    "must be {rules, date}, {rules, course}, {club}, {challenge} or {match}",
  )
  .describe(
    "Where the caller sees the name: a daily's leaderboard, a course's cards, or a club, challenge or match, by its id.",
  );
export type NamePlace = z.input<typeof place>;

const report = z.object({ name: z.string().min(1).max(MAX_NAME_LENGTH), place });
export type NameReport = z.output<typeof report>;

export const reports = {
  reportName: {
    method: "post",
    path: "/api/name-reports",
    summary: "Ask the admin to look at another player's name. Doing it again changes nothing",
    failures: ["name_not_shown", "rate_limited"],
    access: "player",
    body: report,
    response: z.object({ reported: z.literal(true) }),
  },
} as const satisfies Record<string, Operation>;
