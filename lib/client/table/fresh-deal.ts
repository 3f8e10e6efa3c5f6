import { type Deal, DIFFICULTIES } from "../../engine/deal";
import { request } from "../api/request";
import type { Preferences } from "../preferences";
import { askSolver } from "../solver/ask-solver";

export type DealChoice = Pick<Preferences, "rules" | "difficulty">;

/** Past this, finding a deal here is quicker than waiting. */
const PATIENCE_MS = 2000;

/** A winnable deal from the pool or, if the site cannot be reached, from this browser's own solver. */
export async function freshDeal({ rules, difficulty: choice }: DealChoice): Promise<Deal> {
  const difficulty = choice === "any" ? DIFFICULTIES[Math.floor(Math.random() * DIFFICULTIES.length)] : choice;
  try {
    return await request("GET /api/deals/random", { query: { rules, difficulty } }, PATIENCE_MS);
  } catch {
    const wanted = { easy: 0, medium: 0, hard: 0, [difficulty]: 1 };
    const [deal] = await askSolver("findDeals", {
      rules,
      wanted,
      firstNumber: BigInt(Math.floor(1e9 + Math.random() * 8e9)),
    });
    return deal;
  }
}
