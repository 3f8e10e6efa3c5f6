import { z } from "zod";
import { MEDALS } from "../engine/medal";
import { THEMES } from "../engine/reason";
import { deal, rules, rulesOrDefault } from "./fields";
import { exceptGame } from "./games";
import type { Operation } from "./operation";

const courses = z.object({
  rules,
  courses: z.array(z.object({ id: z.string(), theme: z.enum(THEMES), holes: z.array(deal) })),
});
export type Tour = z.infer<typeof courses>;

const medals = z.object({ courses: z.array(z.object({ id: z.string(), medals: z.array(z.enum(MEDALS).nullable()) })) });
export type TourMedals = z.infer<typeof medals>;

export const tour = {
  read: {
    method: "get",
    path: "/api/tour",
    open: true,
    cached: "always",
    summary: "Give the Tour's nine courses of nine holes, easiest first",
    query: z.object({ rules: rulesOrDefault }),
    response: courses,
  },
  medals: {
    method: "get",
    path: "/api/me/tour",
    summary: "Give the player's best medal on each hole of the Tour",
    access: "player",
    query: z.object({ rules: rulesOrDefault, except: exceptGame }),
    response: medals,
  },
} as const satisfies Record<string, Operation>;
