import type { Bests } from "../../../api/bests";
import type { Rules } from "../../../engine/rules";
import type { Db } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import { replayRow } from "../games/game-row";
import { readInBatches } from "../games/read-games";
import type { Player } from "../players/identify";
import { HOLE_KEYS } from "../tour/read-tour";

const MEASURED_PER_REQUEST = 1000;
/** The longest that a day can be, on the night that the clocks go back. */
const DAY_MS = 25 * 60 * 60 * 1000;

/** Games from earlier releases were stored without their longest run. */
async function measureRuns(db: Db, userId: string, rules: Rules): Promise<void> {
  const where = { userId, rules, longestRun: null };
  const games = await db.game.findMany({ where, select: { id: true }, take: MEASURED_PER_REQUEST });
  const runs = [];
  for await (const batch of readInBatches(db, userId, games, (row) => ({ id: row.id, run: replayRow(row).longestRun })))
    runs.push(...batch);
  // A game that is being written gets its run from that save, so this waits for nobody.
  await db.$executeRaw`
    UPDATE games SET "longestRun" = run FROM json_to_recordset(${JSON.stringify(runs)}::json) AS runs(id uuid, run smallint)
    WHERE games.id = runs.id AND games.id IN (
      SELECT id FROM games WHERE id = ANY (${runs.map(({ id }) => id)}::uuid[]) AND "longestRun" IS NULL FOR UPDATE SKIP LOCKED)`;
}

async function queryBests(db: Db, userId: string, rules: Rules, except: string | null): Promise<Bests> {
  const [bests] = await db.$queryRaw<Omit<Bests, "latestWins">[]>`
    WITH own AS NOT MATERIALIZED (SELECT * FROM games WHERE "userId" = ${userId} AND id IS DISTINCT FROM ${except}::uuid),
      unhelped AS NOT MATERIALIZED (SELECT * FROM own WHERE strpos(array_to_string(lines, ''), 'h') = 0)
    SELECT count("finalScore")::int AS ended, min("finalScore")::int AS "bestScore",
      CASE WHEN count("longestRun") = count(*) THEN coalesce(max("longestRun"), 0)::int END AS "longestRun",
      EXISTS (SELECT FROM own WHERE "finalScore" <= 0) AS "hasWon",
      EXISTS (SELECT FROM unhelped own JOIN dailies ON (dailies.rules, date) = (own.rules, daily) WHERE "finalScore" <= dailies.best)
        OR EXISTS (
          SELECT FROM unhelped own JOIN json_to_recordset(${JSON.stringify(HOLE_KEYS)}::json) AS hole(rules "Rules", key uuid, best int)
            ON (hole.rules, key) = (own.rules, "cardsKey") WHERE "finalScore" <= hole.best
        ) AS "hasGold"
    FROM own WHERE rules = ${rules}::"Rules"
      AND "createdAt" > (SELECT coalesce("statsFrom", '-infinity') FROM users WHERE id = ${userId})`;
  const wins = await db.game.findMany({
    where: {
      userId,
      id: { not: except ?? undefined },
      wonAt: { not: null },
      playedAt: { gt: new Date(Date.now() - DAY_MS) },
    },
    select: { id: true, playedAt: true },
  });
  return { ...bests, latestWins: wins.map(({ id, playedAt }) => ({ id, playedAt: playedAt.toISOString() })) };
}

export async function readBests(
  { db }: Pick<Plumbing, "db">,
  player: Player,
  rules: Rules,
  except: string | null = null,
): Promise<Bests> {
  const bests = await queryBests(db, player.id, rules, except);
  if (bests.longestRun !== null) return bests;
  await measureRuns(db, player.id, rules);
  return queryBests(db, player.id, rules, except);
}
