import type { Puzzle } from "../../../api/coach";
import { ApiError } from "../../../api/errors";
import { type Theme, themesUnder } from "../../../engine/reason";
import type { Rules } from "../../../engine/rules";
import type { Db } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import type { Solving } from "../solving/solver";
import { limitPuzzles } from "./allowance";
import { mineMore } from "./mine-puzzles";
import { posed, type PuzzleRow } from "./puzzle-row";
import { ratingOf, standingOf } from "./ratings";

/** Rating points by which chance may favour a puzzle, so that players of one rating do not all get the same. */
const SCATTER = 100;
/** Points in favour of the kind that a coin chose, so that at no rating is "take the longest run" always right. */
const KIND_BONUS = 300;

interface Choice {
  rules: Rules;
  theme?: Theme;
}

/** The nearest to `rating` of those that the player has not been handed, or else the one handed out longest ago. */
async function pick(
  db: Db,
  userId: string,
  { rules, theme }: Choice,
  rating: number,
): Promise<(PuzzleRow & { isNew: boolean }) | undefined> {
  const [row] = await db.$queryRaw<(PuzzleRow & { isNew: boolean })[]>`
    SELECT puzzles.*, seen.at IS NULL AS "isNew"
    FROM puzzles LEFT JOIN puzzle_attempts seen ON seen."puzzleId" = id AND seen."userId" = ${userId}
    WHERE rules = ${rules}::"Rules" AND deal IS NOT NULL AND theme = coalesce(${theme ?? null}::text, theme)
    ORDER BY seen.at NULLS FIRST, abs(rating - ${rating}::float8) + random() * ${SCATTER}::int
      - CASE WHEN "isLongest" = ${Math.random() < 0.5}::boolean THEN ${KIND_BONUS}::int ELSE 0 END
    LIMIT 1`;
  return row;
}

export async function nextPuzzle(
  services: Solving & Pick<Plumbing, "limiter">,
  { id: userId }: Player,
  choice: Choice,
  address: string,
): Promise<Puzzle> {
  const { db, limiter } = services;
  const { rules, theme } = choice;
  if (theme && !themesUnder(rules).includes(theme))
    throw new ApiError("bad_request", `theme: ${theme} cannot arise under ${rules} rules`);
  await limitPuzzles(limiter, address);

  const own = await ratingOf(db, userId);
  let row = await pick(db, userId, choice, own.rating);
  if (!row?.isNew) {
    await mineMore(services, rules, theme);
    row = await pick(db, userId, choice, own.rating);
  }
  if (!row) throw new ApiError("unavailable", "There are no such puzzles yet. Try again shortly.", { retryAfter: 5 });

  await db.$executeRaw`
    INSERT INTO puzzle_attempts ("userId", "puzzleId", at) VALUES (${userId}, ${row.id}::uuid, now())
    ON CONFLICT ("userId", "puzzleId") DO UPDATE SET at = now()`;
  return { ...posed(row), rating: Math.round(row.rating), you: standingOf(own) };
}
