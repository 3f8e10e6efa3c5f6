import type { Command } from "commander";
import { withDatabase } from "../with-database";

async function rebuildStats({ json }: { json?: boolean }): Promise<void> {
  const { rebuildFromLogs } = await import("../../server/features/stats/rebuild");
  const { startSolver } = await import("../../server/features/solving/solver");
  const { GAME_KINDS } = await import("../../server/registry");
  const solver = startSolver();
  const games = await withDatabase((db) =>
    rebuildFromLogs({ db, solver, kinds: GAME_KINDS }, (done) => console.error(`Replayed ${done} games`)),
  ).finally(() => solver.close());
  console.log(json ? JSON.stringify({ games }) : `Rebuilt the results of ${games} games from their logs.`);
}

export function addRebuildStatsCommand(program: Command): void {
  program
    .command("rebuild-stats")
    .description("work out every outcome, grade, ranked score and handicap again from the stored logs")
    .option("--json", "print the result as JSON")
    .action(rebuildStats);
}
