import { isBeginnerDeal, type Level } from "../../../engine/deal";
import { parseLayout } from "../../../engine/layout";
import { randomFrom } from "../../../engine/random";
import type { Rules } from "../../../engine/rules";
import { gradeDeal } from "../../../solver/difficulty";
import { formOn, type ReferencePlayer } from "../../../solver/reference-players";

export interface DealRates {
  level: Level;
  reference: Record<ReferencePlayer, number>;
}

/** Each deal's level, and the share of `tries` that each reference player wins on it. */
export function referenceRates(rules: Rules, layouts: string[], tries: number): DealRates[] {
  return layouts.map(parseLayout).map((layout) => {
    const rate = (player: ReferencePlayer): number => formOn(rules, layout, player, tries, randomFrom(layout)).winRate;
    return {
      level: isBeginnerDeal(rules, layout) ? "beginner" : gradeDeal(rules, layout),
      reference: { careless: rate("careless"), casual: rate("casual"), "longest-run": rate("longest-run") },
    };
  });
}
