// What anyone with a seat can do.
import { ApiError } from "../../../api/errors";
import type { EndedHole, Match, MatchSummary } from "../../../api/matches";
import type { Feed } from "../../plumbing/http/event-stream";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import type { MatchFeeds } from "./feeds";
import { extendLog, hostOf, leave, seatOf } from "./play";
import { attend } from "./presence";
import { announce, changeMatch, type Changing, readMatch, readMatches } from "./store";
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
  services: Changing & { matchFeeds: MatchFeeds },
  player: Player,
  id: string,
  isAttending = true,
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
  if (isAttending && match.status === "waiting") await attend(services, player, id);
  return services.matchFeeds.follow(match, player, isAttending);
}

async function latestMatches({ sql }: Reading, player: Player, onlyOpen: boolean): Promise<string[]> {
  const { rows } = await sql.query<{ id: string }>(
    `SELECT id FROM matches JOIN match_seats ON "matchId" = id
     WHERE "userId" = $1 ${onlyOpen ? `AND status <> 'over' AND NOT "hasLeft"` : ""}
     ORDER BY status = 'over', ${onlyOpen ? "status = 'waiting'," : ""} "createdAt" DESC LIMIT ${LISTED}`,
    [player.id],
  );
  return rows.map(({ id }) => id);
}

export async function listMatches(
  services: Reading,
  player: Player,
  onlyOpen = false,
): Promise<{ matches: MatchSummary[] }> {
  const ids = await latestMatches(services, player, onlyOpen);
  const matches = (await readMatches(services, ids))
    .filter(({ seats }) => seats.some(({ userId }) => userId === player.id))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return { matches: matches.map((match) => summaryFor(match, player.id)) };
}

/** Shows a player's new name at once to those who are watching. */
export async function announceName(services: Changing, player: Player): Promise<void> {
  await announce(services, { id: { in: await latestMatches(services, player, false) }, status: { not: "over" } });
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
  await announce(services, { rematchId: id });
  return { left: true };
}
