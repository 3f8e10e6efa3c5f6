import { MAX_EXCEPTED_LAYOUTS } from "../../api/limits";
import { type Deal, DIFFICULTIES } from "../../engine/deal";
import { request } from "../api/request";
import type { Library } from "../games/library";
import { isStarted } from "../games/saved-game";
import type { Preferences } from "../preferences";
import { askSolver } from "../solver/ask-solver";

export type DealChoice = Pick<Preferences, "rules" | "difficulty">;

/** Past this, finding a deal here is quicker than waiting. */
const PATIENCE_MS = 2000;

const below = (limit: number): number => Math.floor(Math.random() * limit);

/** What the site cannot know to pass over: the latest deal, played or not, and games that it has not been sent. */
export const unsentLayouts = (library: Library): string[] =>
  library
    .all()
    .filter((game, index) => index === 0 || (isStarted(game) && game.sentLines.length === 0))
    .map(({ layout }) => layout);

async function findHere({ rules, difficulty: choice }: DealChoice): Promise<Deal> {
  if (choice === "beginner") return askSolver("buildBeginnerDeal", rules, [below(2 ** 32)]);
  const difficulty = choice === "any" ? DIFFICULTIES[below(DIFFICULTIES.length)] : choice;
  const wanted = { easy: 0, medium: 0, hard: 0, [difficulty]: 1 };
  const [deal] = await askSolver("findDeals", { rules, wanted, firstNumber: BigInt(1e9 + below(8e9)) });
  return deal;
}

/**
 * A winnable deal that the player has not played, nor is in `except`. It comes from the pool or, if the site cannot
 * be reached, from this browser's own solver.
 */
export async function freshDeal(choice: DealChoice, except: string[] = []): Promise<Deal> {
  const query = {
    rules: choice.rules,
    difficulty: choice.difficulty === "any" ? undefined : choice.difficulty,
    except: except.slice(0, MAX_EXCEPTED_LAYOUTS).join() || undefined,
  };
  return request("GET /api/deals/random", { query }, PATIENCE_MS).catch(() => findHere(choice));
}
