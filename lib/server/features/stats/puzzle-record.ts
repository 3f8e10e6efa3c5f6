// Each rated answer keeps its puzzle's rating at the time, so the player's can be worked out again and needs no table.
import type { PuzzleRecord } from "../../../api/stats";
import { themesUnder } from "../../../engine/reason";
import type { Rules } from "../../../engine/rules";
import type { Plumbing } from "../../plumbing/plumbing";
import { rate, ratingOf, toPlayerRating, UNRATED } from "../coach/ratings";
import type { Player } from "../players/identify";

const HISTORY_LENGTH = 100;

interface Answer {
  at: Date;
  won: boolean;
  rating: number;
  deviation: number;
  rules: Rules;
  theme: string;
}

export async function readPuzzleRecord(
  { db }: Pick<Plumbing, "db">,
  player: Player,
  rules: Rules,
): Promise<PuzzleRecord> {
  const answers = await db.$queryRaw<Answer[]>`
    SELECT at, solved AS won, "puzzleRating" AS rating, "puzzleDeviation" AS deviation, rules, theme
    FROM puzzle_attempts JOIN puzzles ON id = "puzzleId"
    WHERE "userId" = ${player.id} AND "puzzleRating" IS NOT NULL ORDER BY at, id`;
  const { rating, provisional } = toPlayerRating(await ratingOf(db, player.id));

  let then = UNRATED;
  const history = answers.map((answer) => {
    then = rate(then, answer);
    return { at: answer.at.toISOString(), rating: Math.round(then.rating) };
  });
  // A guest's answers are rated as they join an account, out of their order. The line ends at the rating that stands.
  if (history.length > 0) history[history.length - 1].rating = rating;

  return {
    rating: history.length > 0 ? rating : null,
    provisional,
    history: history.slice(-HISTORY_LENGTH),
    themes: themesUnder(rules).map((theme) => {
      const tried = answers.filter((answer) => answer.rules === rules && answer.theme === theme);
      return { theme, tried: tried.length, solved: tried.filter(({ won }) => won).length };
    }),
  };
}
