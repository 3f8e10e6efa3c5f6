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
