import { parseLayout } from "../../../engine/layout";
import { firstScoreOf } from "../../../engine/outcome";
import { replayLog } from "../../../engine/replay";
import type { Job } from "../../plumbing/jobs";
import type { Plumbing } from "../../plumbing/plumbing";

/** Finds the first endings of games saved before those were kept. Only a replay can, so no migration does it. */
export async function findFirstEndings({ db }: Pick<Plumbing, "db">, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted) {
    const game = await db.game.findFirst({ where: { needsReplay: true }, orderBy: { id: "asc" } });
    if (!game) return;
    const { id, rules, layout, lines, revision } = game;
    const firstScore = firstScoreOf(lines.map((line) => replayLog(rules, parseLayout(layout), line)));
    const endedAt = firstScore === null ? null : (game.endedAt ?? game.updatedAt);
    // A game that has been saved meanwhile is read again.
    await db.game.updateMany({
      where: { id, revision },
      data: { firstScore, endedAt, needsReplay: false, revision: revision + 1 },
    });
  }
}

export const gameJobs = (plumbing: Pick<Plumbing, "db">): Job[] => [
  { name: "find-first-endings", cron: "43 4 * * *", work: (_, stopping) => findFirstEndings(plumbing, stopping) },
];
