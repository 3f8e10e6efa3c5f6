import { parsePuzzle } from "../../../engine/puzzle";
import type { Solving } from "../solving/solver";
import { posed } from "./puzzle-row";

/** Small enough that a player's request never waits long behind it. */
const BATCH_SIZE = 25;

/** After an upgrade that changes how reasons are found, finds each stored puzzle's theme again. Players' own come first. */
export async function renewThemes({ db, solver }: Solving, stopping: AbortSignal): Promise<void> {
  const stale = await db.puzzle.findMany({
    where: { staleTheme: true },
    select: { id: true },
    orderBy: { deal: { sort: "asc", nulls: "first" } },
  });
  for (let start = 0; start < stale.length && !stopping.aborted; start += BATCH_SIZE) {
    const ids = stale.slice(start, start + BATCH_SIZE).map(({ id }) => id);
    const rows = await db.puzzle.findMany({ where: { id: { in: ids } } });
    const themes = await solver.run(
      "themesOf",
      rows.map((row) => ({ ...parsePuzzle(posed(row)), played: row.played ?? undefined })),
    );
    // One row at a time, so that this holds no lock while it waits for an answer's.
    for (const [index, { id }] of rows.entries())
      await db.puzzle.updateMany({ where: { id }, data: { theme: themes[index], staleTheme: false } });
  }
}
