import type { ChallengeCards } from "@/lib/api/challenges";
import { datedPath } from "@/lib/client/daily";
import { coursePath } from "@/lib/client/games/rounds";
import type { Rules } from "@/lib/engine/rules";

export const challengePath = (id: string): string => `/c/${id}`;
export const layoutPath = (rules: Rules, layout: string): string => `/play?${new URLSearchParams({ rules, layout })}`;

/** Where its cards are played. A daily's are played as the daily, which keeps them ranked. */
export function cardsPath({ rules, layout, course, daily }: ChallengeCards): string {
  if (course) return coursePath(rules, course);
  return daily ? datedPath(rules, daily) : layoutPath(rules, layout!);
}
