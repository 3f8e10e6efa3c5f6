import { isApiError } from "../../../api/errors";
import type { Transaction } from "../../plumbing/database/database";
import type { Prisma } from "../../plumbing/database/generated/client";
import type { Plumbing } from "../../plumbing/plumbing";
import { type Named, shownName } from "../players/names";
import { storeHoleAsGames } from "./hole-games";
import { holesEnded, isPlaying, type MatchState, noSuchMatch, type Seat } from "./play";

/** What changing a match works with. */
export interface Changing extends Pick<Plumbing, "db" | "sql"> {
  matchFeeds: {
    publish(match: MatchState): void;
    /** The last that this server heard of a match that is being watched, which may be out of date. */
    lastHeard(id: string): MatchState | undefined;
  };
}

/** It may be run more than once, and refuses by throwing. */
export type Change = (match: MatchState, now: number) => MatchState;

type Row = Omit<MatchState, "seats"> & {
  seats: (Omit<Seat, "name"> & { user: Pick<Named, "nickname" | "nameHidden"> | null })[];
};

// One statement, so that a match and its seats are seen at one moment.
const READ = `
  SELECT id, invite, rules::text, holes, status::text, hole, to_json(layouts) AS layouts, "rematchId", revision,
  coalesce("lastSeat", revision) AS "lastSeat", (
    SELECT json_build_object('status', status, 'players', ARRAY(
      SELECT "userId" FROM match_seats WHERE "matchId" = later.id AND "userId" IS NOT NULL AND NOT "hasLeft"
    )) FROM matches later WHERE later.id = matches."rematchId" AND later.status <> 'over'
  ) AS rematch, (
    SELECT coalesce(json_agg(json_build_object(
      'seat', seat, 'userId', "userId", 'bot', bot, 'hasLeft', "hasLeft", 'isAway', "isAway", 'plays', plays,
      'dueAt', (extract(epoch FROM "dueAt") * 1000)::bigint, 'removedFrom', "removedFrom",
      'user', (SELECT row_to_json(named) FROM (SELECT nickname, "nameHidden" FROM users WHERE id = "userId") named)
    ) ORDER BY seat), '[]') FROM match_seats WHERE "matchId" = matches.id
  ) AS seats
  FROM matches WHERE id = ANY($1::uuid[])`;

const SEAT_UNCHANGED = `"matchId" = $1 AND seat = $3 AND "userId" IS NOT DISTINCT FROM $4 AND plays = $5`;

// The seat is checked again once the match is held, since another write may have been ahead in the queue for it.
const WRITE_SEAT = `
  WITH held AS (
    UPDATE matches SET revision = revision + 1
    WHERE id = $1 AND revision = coalesce($2, revision) AND EXISTS (SELECT FROM match_seats WHERE ${SEAT_UNCHANGED})
    RETURNING revision
  )
  UPDATE match_seats SET "hasLeft" = $6, plays = $7, "dueAt" = $8, "isAway" = $9
  FROM held WHERE ${SEAT_UNCHANGED} RETURNING revision`;

const stateOf = (row: Row): MatchState => ({
  ...row,
  seats: row.seats.map(({ user, ...seat }) => ({ ...seat, name: user && shownName(user) })),
});

export const readMatches = async ({ sql }: Pick<Plumbing, "sql">, ids: string[]): Promise<MatchState[]> =>
  (await sql.query<Row>(READ, [ids])).rows.map(stateOf);

export async function readMatch(services: Pick<Plumbing, "sql">, id: string): Promise<MatchState> {
  const [match] = await readMatches(services, [id]);
  if (!match) throw noSuchMatch();
  return match;
}

async function readWithin(tx: Transaction, id: string): Promise<MatchState> {
  const [row] = await tx.$queryRawUnsafe<Row[]>(READ, [id]);
  if (!row) throw noSuchMatch();
  return stateOf(row);
}

const dateOf = (time: number | null): Date | null => (time === null ? null : new Date(time));

/** Players before the match, which is the order that merging and deleting a player take them in. */
async function lock(tx: Transaction, { id, seats }: MatchState): Promise<void> {
  const players = seats.flatMap(({ userId }) => userId ?? []);
  await tx.$executeRaw`SELECT FROM users WHERE id = ANY(${players}::text[]) ORDER BY id FOR KEY SHARE`;
  await tx.$executeRaw`SELECT FROM matches WHERE id = ${id}::uuid FOR UPDATE`;
}

async function write(tx: Transaction, before: MatchState, after: MatchState, now: number): Promise<void> {
  const { id: matchId, invite, status, hole, layouts, rematchId, lastSeat } = after;
  const revision = before.revision + 1;
  await tx.match.update({
    where: { id: matchId },
    data: { invite, status, hole, layouts, rematchId, lastSeat, revision },
  });
  const kept = after.seats.filter((seat) => before.seats.includes(seat));
  await tx.matchSeat.deleteMany({ where: { matchId, seat: { notIn: kept.map(({ seat }) => seat) } } });
  await tx.matchSeat.createMany({
    data: after.seats
      .filter((seat) => !kept.includes(seat))
      .map(({ seat, userId, bot, hasLeft, isAway, plays, dueAt, removedFrom }) => ({
        matchId,
        seat,
        userId,
        bot,
        hasLeft,
        isAway,
        removedFrom,
        plays: plays.map((play) => ({ ...play })),
        dueAt: dateOf(dueAt),
      })),
  });
  for (let ended = holesEnded(before) + 1; ended <= holesEnded(after); ended++)
    await storeHoleAsGames(tx, after, ended, new Date(now));
}

/**
 * Most changes are one seat's move, and need one conditional write. A seat that plays on rests on nothing but itself, so
 * rivals who move at once do not hold each other up. One that ends its hole must have seen whether it is the last to.
 */
async function writeSeat(services: Changing, before: MatchState, after: MatchState): Promise<MatchState | null> {
  const changed = after.seats.filter((seat) => !before.seats.includes(seat));
  const isMidHole = before.status === "playing" && holesEnded(after) === holesEnded(before);
  if (!isMidHole || changed.length !== 1) return null;
  const [{ seat, userId, hasLeft, isAway, plays, dueAt }] = changed;
  const was = before.seats.find((other) => other.seat === seat)!;
  const { rows } = await services.sql.query<{ revision: number }>(WRITE_SEAT, [
    ...[before.id, isPlaying(after, changed[0]) ? null : before.revision, seat, userId, JSON.stringify(was.plays)],
    ...[hasLeft, JSON.stringify(plays), dateOf(dueAt), isAway],
  ]);
  if (rows.length === 0) return null;
  const [{ revision }] = rows;
  return revision === before.revision + 1 ? { ...after, revision } : readMatch(services, before.id);
}

/** Saves reading a watched match. What was last heard may be stale, so a refusal that rests on it counts for nothing. */
async function changeAsLastHeard(services: Changing, id: string, change: Change): Promise<MatchState | null> {
  const heard = services.matchFeeds.lastHeard(id);
  try {
    return heard ? await writeSeat(services, heard, change(heard, Date.now())) : null;
  } catch (error) {
    if (isApiError(error)) return null;
    throw error;
  }
}

const changeUnderLock = ({ db }: Changing, hoped: MatchState, change: Change): Promise<MatchState> =>
  db.$transaction(async (tx) => {
    await lock(tx, hoped);
    const [before, now] = [await readWithin(tx, hoped.id), Date.now()];
    const after = change(before, now);
    if (after === before) return before;
    await write(tx, before, after, now);
    // Read again for the name of anyone who has just sat down.
    return readWithin(tx, hoped.id);
  });

/** Makes a change once, however many servers are at the match, and tells whoever is watching. */
export async function changeMatch(services: Changing, id: string, change: Change): Promise<MatchState> {
  let changed = await changeAsLastHeard(services, id, change);
  if (!changed) {
    const seen = await readMatch(services, id);
    const hoped = change(seen, Date.now());
    if (hoped === seen) return seen;
    changed = (await writeSeat(services, seen, hoped)) ?? (await changeUnderLock(services, hoped, change));
  }
  services.matchFeeds.publish(changed);
  return changed;
}

/** Tells watchers of something that these matches show but do not hold, such as a name or how a rematch stands. */
export async function announce(services: Changing, where: Prisma.MatchWhereInput): Promise<void> {
  const ids = (await services.db.match.findMany({ where, select: { id: true } })).map(({ id }) => id);
  if (ids.length === 0) return;
  await services.db.$executeRaw`
    UPDATE matches SET revision = revision + 1 WHERE id IN (
      SELECT id FROM matches WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR UPDATE)`;
  for (const match of await readMatches(services, ids)) services.matchFeeds.publish(match);
}
