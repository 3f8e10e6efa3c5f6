// What a match does unasked: bots move, and idle players' holes are conceded. The times are in the database, so any
// server can act on them and none needs to remember anything.
import { setTimeout as sleep } from "node:timers/promises";
import { isApiError } from "../../../api/errors";
import { IDLE_LIMIT_MS } from "../../../engine/match";
import { viewOf } from "../../../solver/view";
import type { Plumbing } from "../../plumbing/plumbing";
import { randomSeed, type Solving } from "../solving/solver";
import { concedeOverdue, extendLog, isDue, type MatchState, presentPlay, replayOf, type Seat } from "./play";
import { changeMatch, type Changing, readMatches } from "./store";

type Timing = Changing & Solving;

/** Shorter than any wait that a request can set, so that none needs to wake the clock. */
const LONGEST_SLEEP_MS = 2000;
const SHORTEST_SLEEP_MS = 50;
const SEATS_PER_TICK = 50;

async function moveBot(services: Timing, seen: MatchState, bot: Seat): Promise<void> {
  const { log, step } = replayOf(seen, bot);
  const move = await services.solver.run("botMove", bot.bot!, viewOf(step.position), randomSeed());
  await changeMatch(services, seen.id, (match, now) => {
    const seat = match.seats.find(({ seat }) => seat === bot.seat);
    // Another server may have moved for it meanwhile.
    const isUnmoved = seat && match.hole === seen.hole && presentPlay(match, seat).moves === log;
    return isUnmoved ? extendLog(match, seat, match.hole, log + move, now) : match;
  });
}

/** Does what is due, and gives the time at which to look again. */
export async function tick(services: Timing & Pick<Plumbing, "log">): Promise<number> {
  const now = Date.now();
  const { rows } = await services.sql.query<{ matchId: string; dueAt: Date }>(
    `SELECT "matchId", "dueAt" FROM match_seats WHERE "dueAt" IS NOT NULL ORDER BY "dueAt" LIMIT ${SEATS_PER_TICK}`,
  );
  const due = rows.filter(({ dueAt }) => dueAt.getTime() <= now).map(({ matchId }) => matchId);
  if (due.length === 0) return rows[0]?.dueAt.getTime() ?? Infinity;

  let next = now;
  function putOff(error: unknown): void {
    if (!isApiError(error)) services.log.error({ err: error }, "a match could not be moved on");
    next = Infinity;
  }
  // One at a time, so that bots never take more than one of the solver's threads, however many are seated.
  for (const match of await readMatches(services, due)) {
    const seats = match.seats.filter((seat) => isDue(seat, now));
    if (seats.some(({ bot }) => !bot)) await changeMatch(services, match.id, concedeOverdue).catch(putOff);
    for (const seat of seats) if (seat.bot) await moveBot(services, match, seat).catch(putOff);
  }
  return next;
}

/** Gives everyone who is playing the whole limit again, since they may have had no server to move on. */
export async function restartIdleLimits({ db }: Pick<Plumbing, "db">): Promise<void> {
  const dueAt = new Date(Date.now() + IDLE_LIMIT_MS);
  await db.$transaction(async (tx) => {
    await tx.$executeRaw`
      UPDATE matches SET revision = revision + 1 WHERE id IN (
        SELECT id FROM matches WHERE id IN (SELECT "matchId" FROM match_seats WHERE "dueAt" IS NOT NULL)
        ORDER BY id FOR UPDATE)`;
    await tx.matchSeat.updateMany({ where: { bot: null, hasLeft: false, dueAt: { lt: dueAt } }, data: { dueAt } });
  });
}

/** Runs until it is stopped. The limits start again now, and whenever the database comes back from an outage. */
export async function startMatchClock(services: Timing & Pick<Plumbing, "log">): Promise<() => void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  await restartIdleLimits(services);

  async function run(): Promise<void> {
    for (let wasCutOff = false; !signal.aborted;) {
      let next = Infinity;
      try {
        if (wasCutOff) await restartIdleLimits(services);
        next = await tick(services);
        wasCutOff = false;
      } catch (error) {
        if (!wasCutOff && !signal.aborted) services.log.warn({ err: error }, "matches are held up by the database");
        wasCutOff = true;
      }
      const wait = Math.min(LONGEST_SLEEP_MS, Math.max(SHORTEST_SLEEP_MS, next - Date.now()));
      await sleep(wait, null, { signal }).catch(() => {});
    }
  }
  void run();
  return () => stopping.abort();
}
