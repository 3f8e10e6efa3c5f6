// Fills the store from numbered deals, in order, so that servers which mine at once find the same puzzles.
import { type Theme, themesUnder } from "../../../engine/reason";
import { RULE_SETS, type Rules } from "../../../engine/rules";
import type { Puzzle } from "../../../solver/strokes/puzzles";
import type { Db } from "../../plumbing/database/database";
import type { Solving } from "../solving/solver";
import { toRow } from "./puzzle-row";

const PUZZLES_AHEAD = 1000;
const TOP_UP = { any: 30, ofTheme: 10 };
/** Few puzzles are found with a best run that is not the longest, and fewer on some themes, so those are sought. */
const SHORTER_SHARE = 0.4;
const THEME_SHARE = 0.01;
/** Small enough that a player's request never waits long behind it. */
const DEALS_PER_BATCH = 100;
/** The most deals to look through for one stock of puzzles. */
const PATIENCE = 100_000;
/** No more are mined for a rule set that has this many. */
const MOST_PUZZLES = 20_000;

/** How many more are wanted: by whether the best run is the longest, and by theme. One puzzle can serve both. */
type Wanted = Partial<Record<"longest" | "shorter" | Theme, number>>;

type Kinded = Pick<Puzzle, "isLongest" | "theme">;
const kindsOf = ({ isLongest, theme }: Kinded): (keyof Wanted)[] => [isLongest ? "longest" : "shorter", theme];

const minedUnder = (rules: Rules): { rules: Rules; gameId: null } => ({ rules, gameId: null });

async function missingFrom(db: Db, rules: Rules, size: number): Promise<Wanted> {
  const shorter = Math.ceil(size * SHORTER_SHARE);
  const wanted: Wanted = { shorter, longest: size - shorter };
  for (const theme of themesUnder(rules)) wanted[theme] = Math.floor(Math.min(size, PUZZLES_AHEAD) * THEME_SHARE);
  for (const held of await db.puzzle.groupBy({ by: ["isLongest", "theme"], where: minedUnder(rules), _count: true }))
    for (const kind of kindsOf(held as Kinded)) wanted[kind] = (wanted[kind] ?? 0) - held._count;
  return wanted;
}

async function mine({ db, solver }: Solving, rules: Rules, wanted: Wanted): Promise<void> {
  const lacking = { ...wanted };
  function take(puzzle: Puzzle): boolean {
    if (!kindsOf(puzzle).some((kind) => (lacking[kind] ?? 0) > 0)) return false;
    for (const kind of kindsOf(puzzle)) lacking[kind] = (lacking[kind] ?? 0) - 1;
    return true;
  }

  const last = (await db.puzzle.aggregate({ where: { rules }, _max: { deal: true } }))._max.deal ?? 0;
  for (let done = 0; done < PATIENCE && Math.max(...Object.values(lacking)) > 0; done += DEALS_PER_BATCH) {
    const found = await solver.run("minePuzzles", rules, last + done + 1, DEALS_PER_BATCH);
    const data = found.filter(take).map((puzzle) => toRow(puzzle, { deal: puzzle.deal }));
    if (data.length > 0) await db.puzzle.createMany({ data, skipDuplicates: true });
  }
}

/** A site with small pools of deals mines as few ahead. The rest are mined as players need them. */
export async function mineAhead(solving: Solving, poolSize: number): Promise<void> {
  const size = Math.min(poolSize, PUZZLES_AHEAD);
  for (const rules of RULE_SETS) await mine(solving, rules, await missingFrom(solving.db, rules, size));
}

/** Mines a few more, of any theme or of one. */
export const mineMore = (solving: Solving, rules: Rules, theme?: Theme, ofTheme = TOP_UP.ofTheme): Promise<void> =>
  solving.solver.share(`puzzles ${rules} ${theme}`, async () => {
    const held = await solving.db.puzzle.count({ where: minedUnder(rules) });
    if (held >= MOST_PUZZLES) return;
    const shorter = Math.ceil(TOP_UP.any * SHORTER_SHARE);
    await mine(solving, rules, theme ? { [theme]: ofTheme } : { shorter, longest: TOP_UP.any - shorter });
  });
