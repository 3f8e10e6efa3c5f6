// The built deals that a new site starts with. `golf first-stock` makes them, and they ship as data.
import { type Level, LEVELS } from "../engine/deal";
import { parseLayout } from "../engine/layout";
import { formatLayoutCode } from "../engine/layout-code";
import { RULE_SETS, type Rules } from "../engine/rules";
import { buildLevelDeal } from "./build-deal";

/** The best score of each deal, by its layout's code. */
export type Shelf = Record<string, number>;
export type Stock = Record<Rules, Record<Level, Shelf>>;

/** The first `count` deals of a level. Each has a fixed seed, so they are the same on every machine. */
export function buildShelf(rules: Rules, level: Level, count: number): Shelf {
  const shelf: Shelf = {};
  for (let index = 0; index < count; index++) {
    const { layout, best } = buildLevelDeal(rules, level, [RULE_SETS.indexOf(rules), LEVELS.indexOf(level), index]);
    shelf[formatLayoutCode(parseLayout(layout))] = best;
  }
  return shelf;
}
