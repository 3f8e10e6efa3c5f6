// What a match does unasked: bots move, idle players' holes are conceded, and a lobby learns who is away. The times are
// in the database, so any server can act on them and none needs to remember anything.
import { setTimeout as sleep } from "node:timers/promises";
import { isApiError } from "../../../api/errors";
import { AWAY_AFTER_MS, IDLE_LIMIT_MS } from "../../../engine/match";
import { viewOf } from "../../../solver/view";
import type { Plumbing } from "../../plumbing/plumbing";
import { randomSeed, type Solving } from "../solving/solver";
import { extendLog, isDue, isPlaying, type MatchState, presentPlay, replayOf, type Seat, timeOut } from "./play";
import { type Change, changeMatch, type Changing, readMatches } from "./store";

type Timing = Changing & Solving;

/** Shorter than any wait that a request can set, so that none needs to wake the clock. */
const LONGEST_SLEEP_MS = 2000;
const SHORTEST_SLEEP_MS = 50;
/** Their bots' moves all fit in the solver's queue. */
const MATCHES_PER_TICK = 16;

/** Each host's most pressing match, so that a host with many takes no more turns than a host with one. */
const NEXT_MATCHES = `
  SELECT "matchId", "dueAt" FROM (
    SELECT DISTINCT ON (host."userId") seat."matchId", seat."dueAt"
    FROM match_seats seat LEFT JOIN LATERAL (
      SELECT "userId" FROM match_seats
      WHERE "matchId" = seat."matchId" AND "userId" IS NOT NULL AND NOT "hasLeft" ORDER BY match_seats.seat LIMIT 1
    ) host ON true
    WHERE seat."dueAt" IS NOT NULL ORDER BY host."userId", seat."dueAt"
  ) soonest ORDER BY "dueAt" LIMIT ${MATCHES_PER_TICK}`;

/** Has the solver choose a bot's move, and gives the change that makes it. */
async function botMove({ solver }: Timing, seen: MatchState, bot: Seat): Promise<Change> {
  const { log, step } = replayOf(seen, bot);
  const move = await solver.as("live", [seen.id]).run("botMove", bot.bot!, viewOf(step.position), randomSeed());
  return (match, now) => {
    const seat = match.seats.find(({ seat }) => seat === bot.seat);
    // Another server may have moved for it meanwhile, or the last person have left.
    const isUnmoved =
      seat && isPlaying(match, seat) && match.hole === seen.hole && presentPlay(match, seat).moves === log;
    return isUnmoved ? extendLog(match, seat, match.hole, log + move, now) : match;
  };
}

/** Does what is due, and gives the time at which to look again. */
export async function tick(services: Timing & Pick<Plumbing, "log">): Promise<number> {
  const now = Date.now();
  const { rows } = await services.sql.query<{ matchId: string; dueAt: Date }>(NEXT_MATCHES);
  const due = rows.filter(({ dueAt }) => dueAt.getTime() <= now).map(({ matchId }) => matchId);
  if (due.length === 0) return rows[0]?.dueAt.getTime() ?? Infinity;

  let next = now;
  function putOff(error: unknown): void {
    if (!isApiError(error)) services.log.error({ err: error }, "a match could not be moved on");
    next = Infinity;
  }
  async function moveOn(match: MatchState): Promise<void> {
    const seats = match.seats.filter((seat) => isDue(seat, now));
    if (seats.some(({ bot }) => !bot)) await changeMatch(services, match.id, timeOut);
    // Asked for together, so that no other task comes between them. Other work has its turn between ticks.
    const moves = await Promise.all(seats.filter(({ bot }) => bot).map((seat) => botMove(services, match, seat)));
    for (const move of moves) await changeMatch(services, match.id, move);
  }
  await Promise.all((await readMatches(services, due)).map((match) => moveOn(match).catch(putOff)));
  return next;
}

/** Gives everyone the whole of their limit again, since they may have had no server to reach. */
export async function restartIdleLimits({ db }: Pick<Plumbing, "db">): Promise<void> {
  const dueAt = new Date(Date.now() + IDLE_LIMIT_MS);
  await db.$transaction(async (tx) => {
    await tx.$executeRaw`
      UPDATE matches SET revision = revision + 1 WHERE id IN (
        SELECT id FROM matches WHERE status <> 'over' ORDER BY id FOR UPDATE)`;
    await tx.matchSeat.updateMany({
      where: { bot: null, hasLeft: false, dueAt: { lt: dueAt }, match: { status: "playing" } },
      data: { dueAt },
    });
    await tx.matchSeat.updateMany({
      where: { bot: null, isAway: false, match: { status: "waiting" } },
      data: { dueAt: new Date(Date.now() + AWAY_AFTER_MS) },
    });
  });
}

/** Runs until it is stopped. The limits start again now, and whenever the database comes back from an outage. */
export async function startMatchClock(services: Timing & Pick<Plumbing, "log">): Promise<() => void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  let wasCutOff = false;
  await restartIdleLimits(services).catch(() => (wasCutOff = true));

  async function run(): Promise<void> {
    while (!signal.aborted) {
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
