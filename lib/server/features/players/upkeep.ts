import type { Db } from "../../plumbing/database/database";
import type { Job } from "../../plumbing/jobs";
import type { Plumbing } from "../../plumbing/plumbing";
import { waitForOtherRemovals } from "./player-data";

const IDLE_GUEST_DAYS = 7;
const GUESTS_PER_STEP = 200;

function deleteIdleGuests(db: Db): Promise<number> {
  return db.$transaction(async (tx) => {
    await waitForOtherRemovals(tx);
    const guests = await tx.$queryRaw<{ id: string }[]>`
      WITH cutoff AS (SELECT now() - make_interval(days => ${IDLE_GUEST_DAYS}::int) AS at)
      SELECT id FROM users
      WHERE "isAnonymous" AND "createdAt" < (SELECT at FROM cutoff)
        AND NOT EXISTS (SELECT FROM games WHERE "userId" = users.id)
        AND NOT EXISTS (SELECT FROM club_members WHERE "userId" = users.id)
        AND NOT EXISTS (SELECT FROM puzzle_ratings WHERE "userId" = users.id)
        AND NOT EXISTS (SELECT FROM sessions WHERE "userId" = users.id AND "updatedAt" > (SELECT at FROM cutoff))
      LIMIT ${GUESTS_PER_STEP}::int FOR UPDATE SKIP LOCKED`;
    // These are looked for again now that the guests are locked: a first save may have landed meanwhile.
    await tx.user.deleteMany({
      where: { id: { in: guests.map(({ id }) => id) }, games: { none: {} }, clubs: { none: {} }, puzzleRating: null },
    });
    return guests.length;
  });
}

/** Deletes what has expired, and guests who have no game or puzzle rating, are in no club and have not been seen for a week. */
export async function clearExpired({ db }: Pick<Plumbing, "db">): Promise<void> {
  const past = { lt: new Date() };
  await db.deviceLink.deleteMany({ where: { expiresAt: past } });
  await db.verification.deleteMany({ where: { expiresAt: past } });
  await db.session.deleteMany({ where: { expiresAt: past } });
  await db.rateLimit.deleteMany({ where: { resetAt: past } });
  while ((await deleteIdleGuests(db)) === GUESTS_PER_STEP);
}

export const playerJobs = (plumbing: Pick<Plumbing, "db">): Job[] => [
  { name: "clear-expired", cron: "37 * * * *", work: () => clearExpired(plumbing) },
];
