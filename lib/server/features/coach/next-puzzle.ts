import type { Puzzle } from "../../../api/coach";
import { ApiError } from "../../../api/errors";
import { type Theme, themesUnder } from "../../../engine/reason";
import type { Rules } from "../../../engine/rules";
import type { Transaction } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import { lockPlayer, type Player } from "../players/identify";
import type { Solving } from "../solving/solver";
import { limitPuzzles } from "./allowance";
import { handOut } from "./hand-out";
import { mineMore } from "./mine-puzzles";
import { posed, type PuzzleRow } from "./puzzle-row";
import { ratingOf, toPlayerRating } from "./ratings";

/** Rating points by which chance may favour a puzzle, so that players of one rating do not all get the same. */
const SCATTER = 100;
/** Points in favour of the kind that a coin chose, so that at no rating is "take the longest run" always right. */
const KIND_BONUS = 300;

/** More are mined in the background once a player has fewer than this left to see. */
const RUNNING_LOW = 8;

/** `unseenCount` is left out for a puzzle that was open already. */
type Picked = PuzzleRow & { unseenCount?: number };

interface Choice {
  rules: Rules;
  theme?: Theme;
  /** Whether one that the player has left unanswered comes before any other. */
  resume?: boolean;
}

/** The oldest, so that opening another under a narrower choice does not displace it. */
async function leftOpen(db: Transaction, userId: string, { rules, theme }: Choice): Promise<Picked | undefined> {
  const open = await db.puzzleAttempt.findFirst({
    where: { userId, isOpen: true, puzzle: { rules, theme, deal: { not: null } } },
    orderBy: [{ handedAt: "asc" }, { puzzleId: "asc" }],
    select: { puzzle: true },
  });
  return open?.puzzle;
}

/** The nearest to `rating` of those that the player has not been handed, or else the one handed out longest ago. */
async function pick(
  db: Transaction,
  userId: string,
  { rules, theme }: Choice,
  rating: number,
): Promise<Picked | undefined> {
  const [row] = await db.$queryRaw<Picked[]>`
    SELECT puzzles.*, (count(*) FILTER (WHERE seen.at IS NULL) OVER ())::int AS "unseenCount"
    FROM puzzles LEFT JOIN puzzle_attempts seen ON seen."puzzleId" = id AND seen."userId" = ${userId}
    WHERE rules = ${rules}::"Rules" AND deal IS NOT NULL AND theme = coalesce(${theme ?? null}::text, theme)
    ORDER BY coalesce(seen."handedAt", seen.at) NULLS FIRST,
      abs(rating - ${rating}::float8) + random() * ${SCATTER}::int
      - CASE WHEN "isLongest" = ${Math.random() < 0.5}::boolean THEN ${KIND_BONUS}::int ELSE 0 END
    LIMIT 1`;
  return row;
}

export async function nextPuzzle(
  services: Solving & Pick<Plumbing, "limiter" | "log">,
  player: Player,
  choice: Choice,
  address: string,
): Promise<Puzzle> {
  const { db, limiter, log, solver } = services;
  const { rules, theme } = choice;
  if (theme && !themesUnder(rules).includes(theme))
    throw new ApiError("bad_request", `theme: ${theme} cannot arise under ${rules} rules`);
  await limitPuzzles(limiter, address);

  const own = await ratingOf(db, player.id);
  const take = (): Promise<Picked | undefined> =>
    db.$transaction(async (tx) => {
      // So that two tabs, or a reload that overtakes its page, are given the same one.
      await lockPlayer(tx, player);
      const open = choice.resume && (await leftOpen(tx, player.id, choice));
      if (open) return open;
      const picked = await pick(tx, player.id, choice, own.rating);
      if (picked) await handOut(tx, player.id, picked.id);
      return picked;
    });

  let row = await take();
  if (!row) {
    // A site that has only just started has none at all.
    await mineMore(services, rules, theme, 1);
    row = await take();
  }
  if (!row) throw new ApiError("unavailable", "There are no such puzzles yet. Try again shortly.", { retryAfter: 5 });
  if (row.unseenCount !== undefined && row.unseenCount <= RUNNING_LOW)
    mineMore({ db, solver: solver.as("background") }, rules, theme).catch((error: unknown) =>
      log.warn({ err: error }, "no more puzzles could be mined"),
    );

  return { ...posed(row), rating: Math.round(row.rating), you: toPlayerRating(own) };
}
