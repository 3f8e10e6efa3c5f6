import { isBeginnerDeal, type Level } from "../../../engine/deal";
import { parseLayout } from "../../../engine/layout";
import type { Rules } from "../../../engine/rules";
import { formOf, gradeOf, seedOf } from "../../../solver/crowd";
import { type ReferencePlayer, referenceWinRate } from "../../../solver/reference-players";

const TRIES = 500;

export interface DealRates {
  level: Level;
  reference: Record<ReferencePlayer | "crowd", number>;
}

/** Each deal's level, and the share of games that the crowd and each reference player win on it. */
export function referenceRates(rules: Rules, layouts: string[]): DealRates[] {
  return layouts.map(parseLayout).map((layout) => {
    const crowd = formOf(rules, layout).winRate;
    const rate = (player: ReferencePlayer): number =>
      referenceWinRate(rules, layout, player, TRIES, seedOf(rules, layout));
    return {
      level: isBeginnerDeal(rules, layout) ? "beginner" : gradeOf(crowd),
      reference: { crowd, careless: rate("careless"), casual: rate("casual"), "longest-run": rate("longest-run") },
    };
  });
}
