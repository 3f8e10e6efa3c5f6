// What anyone with a seat can do.
import { ApiError } from "../../../api/errors";
import type { EndedHole, Match, MatchSummary } from "../../../api/matches";
import type { Feed } from "../../plumbing/http/event-stream";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import type { MatchFeeds } from "./feeds";
import { extendLog, hostOf, leave, seatOf } from "./play";
import { changeMatch, type Changing, readMatch, readMatches } from "./store";
import { endedHoleFor, matchFor, summaryFor } from "./views";

type Reading = Pick<Plumbing, "sql">;

const LISTED = 20;
/** Each costs a view at every move. There is room for those that a sleeping phone has left dead. */
const STREAMS_PER_SEAT = 20;

export const showMatch = async (services: Reading, player: Player, id: string): Promise<Match> =>
  matchFor(await readMatch(services, id), player.id);

export const showHole = async (services: Reading, player: Player, id: string, hole: number): Promise<EndedHole> =>
  endedHoleFor(await readMatch(services, id), player.id, hole);

export async function followMatch(
  services: Reading & { matchFeeds: MatchFeeds },
  player: Player,
  id: string,
): Promise<Feed<Match>> {
  const match = await readMatch(services, id);
  seatOf(match, player.id);
  if (services.matchFeeds.streamsOf(id, player) >= STREAMS_PER_SEAT)
    throw new ApiError(
      "rate_limited",
      `A player can follow a match on ${STREAMS_PER_SEAT} streams at once. Close one.`,
      {
        retryAfter: 10,
      },
    );
  return services.matchFeeds.follow(match, player);
}

async function latestMatches({ sql }: Reading, player: Player): Promise<string[]> {
  const { rows } = await sql.query<{ id: string }>(
    `SELECT id FROM matches JOIN match_seats ON "matchId" = id WHERE "userId" = $1
     ORDER BY status = 'over', "createdAt" DESC LIMIT ${LISTED}`,
    [player.id],
  );
  return rows.map(({ id }) => id);
}

export async function listMatches(services: Reading, player: Player): Promise<{ matches: MatchSummary[] }> {
  const ids = await latestMatches(services, player);
  const matches = (await readMatches(services, ids))
    .filter(({ seats }) => seats.some(({ userId }) => userId === player.id))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return { matches: matches.map((match) => summaryFor(match, player.id)) };
}

/** Shows a player's new name at once to those who are watching. */
export async function announceName(services: Changing, player: Player): Promise<void> {
  const ids = await latestMatches(services, player);
  if (ids.length === 0) return;
  await services.db.$executeRaw`
    UPDATE matches SET revision = revision + 1 WHERE id IN (
      SELECT id FROM matches WHERE id = ANY(${ids}::uuid[]) AND status <> 'over' ORDER BY id FOR UPDATE)`;
  for (const match of await readMatches(services, ids)) if (match.status !== "over") services.matchFeeds.publish(match);
}

export async function playMoves(
  services: Changing,
  player: Player,
  id: string,
  { hole, moves }: { hole: number; moves: string },
): Promise<Match> {
  const changed = await changeMatch(services, id, (match, now) =>
    extendLog(match, seatOf(match, player.id), hole, moves, now),
  );
  return matchFor(changed, player.id);
}

export async function leaveMatch(services: Changing, player: Player, id: string): Promise<{ left: true }> {
  const left = await changeMatch(services, id, (match, now) => leave(match, seatOf(match, player.id), now));
  if (left.status === "waiting" && !hostOf(left))
    await services.db.match.deleteMany({ where: { id, revision: left.revision } });
  return { left: true };
}
