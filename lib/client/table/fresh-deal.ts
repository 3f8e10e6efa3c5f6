import { MAX_EXCEPTED_LAYOUTS } from "../../api/limits";
import type { Deal, Level } from "../../engine/deal";
import type { Rules } from "../../engine/rules";
import { request } from "../api/request";
import type { Library } from "../games/library";
import type { Preferences } from "../preferences";
import { askSolver } from "../solver/ask-solver";

export type DealChoice = Pick<Preferences, "rules" | "difficulty">;

/** Past this, finding a deal here is quicker than waiting. */
const PATIENCE_MS = 2000;

const below = (limit: number): number => Math.floor(Math.random() * limit);

/** Gentle deals, under the most forgiving rules. */
export const RELAXED = { rules: "wrap", level: "beginner" } as const;

/** What the site cannot know to pass over, latest first: deals that were skipped, and games that it has not been sent. */
export const unsentLayouts = (library: Library): string[] =>
  library.all().flatMap(({ layout, sentLines }) => (sentLines.length === 0 ? layout : []));

async function findHere(rules: Rules, level: Level | undefined): Promise<Deal> {
  if (level) return askSolver("buildLevelDeal", rules, level, [below(2 ** 32)]);
  const [deal] = await askSolver("findDeals", rules, BigInt(1e9 + below(8e9)), 1);
  return deal;
}

/**
 * A winnable deal that the player has not played, nor is in `except`. It comes from the site or, if that cannot be
 * reached, from this browser's own solver.
 */
export async function freshDeal({ difficulty, ...choice }: DealChoice, except: string[] = []): Promise<Deal> {
  const { rules, level } =
    difficulty === "relaxed"
      ? RELAXED
      : { rules: choice.rules, level: difficulty === "shuffled" ? undefined : difficulty };
  const query = { rules, difficulty: level, except: except.slice(0, MAX_EXCEPTED_LAYOUTS).join() || undefined };
  return request("GET /api/deals/random", { query }, PATIENCE_MS).catch(() => findHere(rules, level));
}
