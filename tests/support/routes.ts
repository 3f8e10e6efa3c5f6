import { parseLayout } from "@/lib/engine/layout";
import { playableColumns } from "@/lib/engine/position";
import { replayLog } from "@/lib/engine/replay";
import type { Rules } from "@/lib/engine/rules";
import { solve } from "@/lib/solver/solve";

type Deal = { rules: Rules; layout: string };

const positionAfter = ({ rules, layout }: Deal, log: string) =>
  replayLog(rules, parseLayout(layout), log).step.position;

export const bestRoute = (deal: Deal, log = "") => solve(positionAfter(deal, log)).route;

/** Throws the stock away, then plays until nothing fits. */
export function losingLine(deal: Deal, log = "d".repeat(16)): string {
  const [column] = playableColumns(positionAfter(deal, log));
  return column === undefined ? log : losingLine(deal, log + (column + 1));
}

/** Wins, but draws one card too soon for the best score. */
export function plainWin(deal: Deal): string {
  const { route, best } = solve(positionAfter(deal, ""));
  const slips = [...route].map((_, moves) => `${route.slice(0, moves)}d`);
  const slip = slips.findLast((log) => {
    const score = solve(positionAfter(deal, log)).best;
    return score > best && score <= 0;
  })!;
  return slip + bestRoute(deal, slip);
}
