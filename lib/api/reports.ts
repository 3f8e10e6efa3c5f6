import { z } from "zod";
import { course, date, rules } from "./fields";
import { MAX_NAME_LENGTH } from "./limits";
import type { Operation } from "./operation";

const place = z
  .union([z.object({ rules, date }), z.object({ rules, course })], "must be {rules, date} or {rules, course}")
  .describe("Where the name is shown: a daily's leaderboard, or the cards of a course.");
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
