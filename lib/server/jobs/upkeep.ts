import { addDays, utcDate } from "../../api/calendar";
import { RULE_SETS } from "../../engine/rules";
import { prepareDaily } from "../daily/daily-deal";
import type { Db } from "../database/database";
import type { Services } from "../services";

/** From the date that is still current furthest west, to the one after that furthest east. */
const DAYS_PREPARED = [0, 1, -1, 2];
const IDLE_GUEST_DAYS = 7;
const GUESTS_PER_STEP = 1000;

export async function prepareDailies(services: Pick<Services, "db" | "solver">): Promise<void> {
  const today = utcDate(Date.now());
  for (const days of DAYS_PREPARED) {
    for (const rules of RULE_SETS) await prepareDaily(services, rules, addDays(today, days));
  }
}

function deleteIdleGuests(db: Db): Promise<number> {
  return db.$transaction(async (tx) => {
    const guests = await tx.$queryRaw<{ id: string }[]>`
      WITH cutoff AS (SELECT now() - make_interval(days => ${IDLE_GUEST_DAYS}::int) AS at)
      SELECT id FROM users
      WHERE "isAnonymous" AND "createdAt" < (SELECT at FROM cutoff)
        AND NOT EXISTS (SELECT FROM games WHERE "userId" = users.id)
        AND NOT EXISTS (SELECT FROM sessions WHERE "userId" = users.id AND "updatedAt" > (SELECT at FROM cutoff))
      LIMIT ${GUESTS_PER_STEP}::int FOR UPDATE SKIP LOCKED`;
    // Games are looked for again now that the guests are locked: a first save may have landed meanwhile.
    await tx.user.deleteMany({ where: { id: { in: guests.map(({ id }) => id) }, games: { none: {} } } });
    return guests.length;
  });
}

/** Deletes what has expired, and guests who never saved a game and have not been seen for a week. */
export async function clearExpired({ db }: Pick<Services, "db">): Promise<void> {
  const past = { lt: new Date() };
  await db.deviceLink.deleteMany({ where: { expiresAt: past } });
  await db.verification.deleteMany({ where: { expiresAt: past } });
  await db.session.deleteMany({ where: { expiresAt: past } });
  await db.rateLimit.deleteMany({ where: { resetAt: past } });
  while ((await deleteIdleGuests(db)) === GUESTS_PER_STEP);
}
