import { z } from "zod";
import { rulesOrDefault } from "./fields";
import { exceptGame } from "./games";
import type { Operation } from "./operation";

const personalBests = z.object({
  ended: z.int().describe("Games that have ended, under these rules and since any fresh start, as are the next two."),
  bestScore: z.int().nullable(),
  longestRun: z.int().nullable().describe("Null until games from an earlier release are measured. Ask again."),
  hasWon: z.boolean().describe("Ever, under any rules, as are the next two."),
  hasGold: z.boolean().describe("Whether a daily or a hole of the Tour has had its best possible score, with no help."),
  latestWins: z.array(z.object({ id: z.guid(), playedAt: z.iso.datetime() })).describe("Those of the last 25 hours."),
});
export type Bests = z.infer<typeof personalBests>;

export const bests = {
  read: {
    method: "get",
    path: "/api/me/bests",
    summary: "Give the player's personal bests",
    access: "player",
    query: z.object({ rules: rulesOrDefault, except: exceptGame }),
    response: personalBests,
  },
} as const satisfies Record<string, Operation>;
