// Which puzzles are wanted, as the page's address says it.
import { type Theme, themesUnder } from "../engine/reason";
import { RULE_SETS, type Rules } from "../engine/rules";

export interface PuzzleChoice {
  rules: Rules;
  theme?: Theme;
  /** The player's own mistakes, on any theme, in place of the puzzles that are for everyone. */
  isOwn?: boolean;
}

export const puzzlesPath = ({ rules, theme, isOwn }: PuzzleChoice): string =>
  `/puzzles?${isOwn ? "from=mistakes&" : theme ? `theme=${theme}&` : ""}rules=${rules}`;

/**
 * What the query does not say, or says wrongly, is left open. So is a theme that its rules rule out. A theme that comes
 * with no rules gets the usual ones if it can arise under them.
 */
export function puzzleChoiceIn(search: string, usualRules: Rules): PuzzleChoice {
  const query = new URLSearchParams(search);
  const themeUnder = (rules: Rules): Theme | undefined =>
    themesUnder(rules).find((name) => name === query.get("theme"));
  const rules =
    RULE_SETS.find((name) => name === query.get("rules")) ?? [usualRules, ...RULE_SETS].find(themeUnder) ?? usualRules;
  const theme = themeUnder(rules);
  return { rules, theme, isOwn: query.get("from") === "mistakes" };
}
