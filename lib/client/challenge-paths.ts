import type { ChallengeCards } from "../api/challenges";
import { datedPath } from "./daily";
import { coursePath } from "./games/rounds";
import type { SavedGame } from "./games/saved-game";
import type { Rules } from "../engine/rules";

export const challengePath = (id: string): string => `/c/${id}`;
export const layoutPath = (rules: Rules, layout: string): string => `/play?${new URLSearchParams({ rules, layout })}`;

/** Where its cards are played. A daily's are played as the daily, which keeps them ranked. */
export function cardsPath({ rules, layout, course, daily }: ChallengeCards): string {
  if (course) return coursePath(rules, course);
  return daily ? datedPath(rules, daily) : layoutPath(rules, layout!);
}

/** Whether a game is on its cards or, for a round, is one of its holes. */
export const isPlayedOn = ({ rules, layout, round }: SavedGame, cards: ChallengeCards): boolean =>
  cards.rules === rules && (round ? cards.course === round.course : cards.layout === layout);
