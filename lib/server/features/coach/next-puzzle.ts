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
import { ratingOf, toPlayerRating } from "./ratings";

/** Rating points by which chance may favour a puzzle, so that players of one rating do not all get the same. */
const SCATTER = 100;
/** Points in favour of the kind that a coin chose, so that at no rating is "take the longest run" always right. */
const KIND_BONUS = 300;

/** More are mined in the background once a player has fewer than this left to see. */
const RUNNING_LOW = 8;

type Picked = PuzzleRow & { unseenCount: number };

interface Choice {
  rules: Rules;
  theme?: Theme;
}

/** The nearest to `rating` of those that the player has not been handed, or else the one handed out longest ago. */
async function pick(db: Db, userId: string, { rules, theme }: Choice, rating: number): Promise<Picked | undefined> {
  const [row] = await db.$queryRaw<Picked[]>`
    SELECT puzzles.*, (count(*) FILTER (WHERE seen.at IS NULL) OVER ())::int AS "unseenCount"
    FROM puzzles LEFT JOIN puzzle_attempts seen ON seen."puzzleId" = id AND seen."userId" = ${userId}
    WHERE rules = ${rules}::"Rules" AND deal IS NOT NULL AND theme = coalesce(${theme ?? null}::text, theme)
    ORDER BY seen.at NULLS FIRST, abs(rating - ${rating}::float8) + random() * ${SCATTER}::int
      - CASE WHEN "isLongest" = ${Math.random() < 0.5}::boolean THEN ${KIND_BONUS}::int ELSE 0 END
    LIMIT 1`;
  return row;
}

export async function nextPuzzle(
  services: Solving & Pick<Plumbing, "limiter" | "log">,
  { id: userId }: Player,
  choice: Choice,
  address: string,
): Promise<Puzzle> {
  const { db, limiter, log, solver } = services;
  const { rules, theme } = choice;
  if (theme && !themesUnder(rules).includes(theme))
    throw new ApiError("bad_request", `theme: ${theme} cannot arise under ${rules} rules`);
  await limitPuzzles(limiter, address);

  const own = await ratingOf(db, userId);
  let row = await pick(db, userId, choice, own.rating);
  if (!row) {
    // A site that has only just started has none at all.
    await mineMore(services, rules, theme, 1);
    row = await pick(db, userId, choice, own.rating);
  }
  if (!row) throw new ApiError("unavailable", "There are no such puzzles yet. Try again shortly.", { retryAfter: 5 });
  if (row.unseenCount <= RUNNING_LOW)
    mineMore({ db, solver: solver.as("background") }, rules, theme).catch((error: unknown) =>
      log.warn({ err: error }, "no more puzzles could be mined"),
    );

  await db.$executeRaw`
    INSERT INTO puzzle_attempts ("userId", "puzzleId", at) VALUES (${userId}, ${row.id}::uuid, now())
    ON CONFLICT ("userId", "puzzleId") DO UPDATE SET at = now()`;
  return { ...posed(row), rating: Math.round(row.rating), you: toPlayerRating(own) };
}
