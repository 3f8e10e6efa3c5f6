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

/** What the query does not say, or says wrongly, is left open. So is a theme that its rules rule out. */
export function puzzleChoiceIn(search: string, usualRules: Rules): PuzzleChoice {
  const query = new URLSearchParams(search);
  const rules = RULE_SETS.find((name) => name === query.get("rules")) ?? usualRules;
  const theme = themesUnder(rules).find((name) => name === query.get("theme"));
  return { rules, theme, isOwn: query.get("from") === "mistakes" };
}
