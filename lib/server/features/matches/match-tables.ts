import type { Db, Transaction } from "../../plumbing/database/database";
import type { Match, MatchSeat } from "../../plumbing/database/generated/client";
import { pagesOf } from "../../plumbing/database/pages";
import type { Batches } from "../../plumbing/http/json-answer";
import type { Job } from "../../plumbing/jobs";
import type { Plumbing } from "../../plumbing/plumbing";
import type { PlayerTables } from "../players/player-data";

const LOBBY_LIFE_MS = 24 * 60 * 60 * 1000;
const PAGE_SIZE = 50;

const NOBODY_SEATED = { seats: { none: { userId: { not: null } } } };

/** Holds a player's matches, and fails any write to one that began before this. */
const lockMatchesOf = async (tx: Transaction, userId: string): Promise<string[]> =>
  (
    await tx.$queryRaw<{ id: string }[]>`
      UPDATE matches SET revision = revision + 1 WHERE id IN (
        SELECT id FROM matches WHERE id IN (SELECT "matchId" FROM match_seats WHERE "userId" = ${userId})
        ORDER BY id FOR UPDATE)
      RETURNING id`
  ).map(({ id }) => id);

/** Scores stay, with no name or moves, since the others' results rest on them. The clock concedes an open hole. */
async function vacateSeats(tx: Transaction, userId: string): Promise<void> {
  const ids = await lockMatchesOf(tx, userId);
  if (ids.length === 0) return;
  await tx.matchSeat.deleteMany({ where: { userId, match: { status: "waiting" } } });
  await tx.$executeRaw`
    UPDATE match_seats SET "userId" = NULL, "hasLeft" = true,
      "dueAt" = CASE WHEN "dueAt" IS NOT NULL THEN ${new Date()}::timestamptz END,
      plays = (SELECT jsonb_agg(play - 'begunAt' - 'movedAt' || '{"moves": ""}' ORDER BY hole)
        FROM jsonb_array_elements(plays) WITH ORDINALITY AS held(play, hole))
    WHERE "userId" = ${userId}`;
  await tx.match.deleteMany({ where: { id: { in: ids }, ...NOBODY_SEATED } });
}

type Exported = Pick<MatchSeat, "plays" | "hasLeft"> & {
  match: Pick<Match, "id" | "rules" | "holes" | "status" | "createdAt">;
};

/** No layout is here: those of ended holes are among the games. */
async function* exportMatches(db: Db, userId: string): Batches<unknown> {
  const pages = pagesOf<Exported>(PAGE_SIZE, (take, last) =>
    db.matchSeat.findMany({
      where: { userId, matchId: last && { gt: last.match.id } },
      select: {
        plays: true,
        hasLeft: true,
        match: { select: { id: true, rules: true, holes: true, status: true, createdAt: true } },
      },
      orderBy: { matchId: "asc" },
      take,
    }),
  );
  for await (const page of pages) yield page.map(({ match, ...seat }) => ({ ...match, ...seat }));
}

export const MATCH_TABLES: PlayerTables = {
  match_seats: {
    // Where both have a seat the player keeps its own, and the guest's is vacated as the guest is erased.
    async merge(tx, { guestId, playerId }) {
      await lockMatchesOf(tx, guestId);
      await tx.matchSeat.updateMany({
        where: { userId: guestId, match: { seats: { none: { userId: playerId } } } },
        data: { userId: playerId },
      });
    },
    export: { as: "matches", read: exportMatches },
    erase: vacateSeats,
  },
};

/** Deletes lobbies that were not started within a day, and matches whose players have all gone. */
export async function clearAbandoned({ db }: Pick<Plumbing, "db">): Promise<void> {
  const unstarted = { status: "waiting", createdAt: { lt: new Date(Date.now() - LOBBY_LIFE_MS) } } as const;
  await db.match.deleteMany({ where: { OR: [unstarted, NOBODY_SEATED] } });
}

export const matchJobs = (plumbing: Pick<Plumbing, "db">): Job[] => [
  { name: "clear-abandoned-matches", cron: "47 * * * *", work: () => clearAbandoned(plumbing) },
];
