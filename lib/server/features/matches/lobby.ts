import { randomUUID } from "node:crypto";
import { ApiError } from "../../../api/errors";
import type { Match } from "../../../api/matches";
import { type Bot, MAX_SEATS, MIN_SEATS } from "../../../engine/match";
import type { Rules } from "../../../engine/rules";
import type { Db } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import { enforce, type Use } from "../../plumbing/rate-limiter";
import { gameStorage, matchJoining, matchMaking } from "../players/allowances";
import type { Player } from "../players/identify";
import { newInvite } from "../players/invites";
import type { Solving } from "../solving/solver";
import { beginHole, hostOf, type MatchState, type Seat, seatOf } from "./play";
import { changeMatch, type Changing, readMatch, readMatches } from "./store";
import { matchFor } from "./views";

type Limited = Changing & Pick<Plumbing, "limiter">;

/** Each hole is kept as a seat's play and as a game, of about a kilobyte each. */
const storing = ({ id }: Player, address: string, { holes }: { holes: number }): Use[] =>
  gameStorage(id, address, 2 * holes);

function requireHost(match: MatchState, player: Player): void {
  if (seatOf(match, player.id) !== hostOf(match)) throw new ApiError("not_host", "Only the match's host can do that.");
}

function requireWaiting({ status }: MatchState): void {
  if (status !== "waiting") throw new ApiError("match_started", "This match has already started.");
}

function withNewSeat(match: MatchState, userId: string | null, bot: Bot | null): MatchState {
  requireWaiting(match);
  if (match.seats.length >= MAX_SEATS) throw new ApiError("match_full", `A match seats at most ${MAX_SEATS} players.`);
  // Never a number used before, or a repeated request to unseat one player could unseat the next.
  const seat = match.revision + 1;
  return {
    ...match,
    seats: [...match.seats, { seat, userId, bot, name: null, hasLeft: false, plays: [], dueAt: null }],
  };
}

function openLobby(
  db: Db,
  host: Player,
  { rules, holes }: { rules: Rules; holes: number },
  bots: Bot[] = [],
): Promise<{ id: string; invite: string }> {
  const seats = [{ seat: 1, userId: host.id }, ...bots.map((bot, index) => ({ seat: index + 2, bot }))];
  return db.match.create({
    data: {
      id: randomUUID(),
      invite: newInvite(),
      rules,
      holes,
      layouts: [],
      revision: seats.length,
      seats: { createMany: { data: seats } },
    },
    select: { id: true, invite: true },
  });
}

export async function createMatch(
  { db, limiter }: Limited,
  player: Player,
  choice: { rules: Rules; holes: number },
  address: string,
): Promise<{ id: string; invite: string }> {
  await enforce(limiter, ...matchMaking(player.id, address), ...storing(player, address, choice));
  return openLobby(db, player, choice);
}

const noSuchInvite = (): ApiError => new ApiError("not_found", "No match has this invite.");

async function sitDown(services: Changing, player: Player, id: string, invite?: string): Promise<{ id: string }> {
  await changeMatch(services, id, (match) => {
    if (match.seats.some(({ userId }) => userId === player.id)) return match;
    if (invite !== undefined && invite !== match.invite) throw noSuchInvite();
    return withNewSeat(match, player.id, null);
  });
  return { id };
}

export async function joinMatch(
  services: Limited,
  player: Player,
  invite: string,
  address: string,
): Promise<{ id: string }> {
  await enforce(services.limiter, ...matchJoining(player.id, address));
  const found = await services.db.match.findUnique({ where: { invite }, select: { id: true, holes: true } });
  if (!found) throw noSuchInvite();
  await enforce(services.limiter, ...storing(player, address, found));
  return sitDown(services, player, found.id, invite);
}

export async function seatBot(services: Changing, player: Player, id: string, bot: Bot): Promise<Match> {
  const changed = await changeMatch(services, id, (match) => {
    requireHost(match, player);
    return withNewSeat(match, null, bot);
  });
  return matchFor(changed, player.id);
}

export async function unseat(services: Changing, player: Player, id: string, number: number): Promise<Match> {
  const changed = await changeMatch(services, id, (match) => {
    requireHost(match, player);
    requireWaiting(match);
    if (number === hostOf(match)!.seat) throw new ApiError("bad_request", "seat: is the host's own, so leave instead");
    const removed = match.seats.find(({ seat }) => seat === number);
    if (!removed) return match;
    // A person still holds the invite, and could come straight back with it.
    const invite = removed.bot ? match.invite : newInvite();
    return { ...match, invite, seats: match.seats.filter((seat) => seat !== removed) };
  });
  return matchFor(changed, player.id);
}

export async function startMatch(services: Changing & Solving, player: Player, id: string): Promise<Match> {
  function isToStart(match: MatchState): boolean {
    requireHost(match, player);
    if (match.status === "waiting" && match.seats.length < MIN_SEATS)
      throw new ApiError("too_few_players", "A match needs two players. Invite someone, or seat a bot.");
    return match.status === "waiting";
  }
  const seen = await readMatch(services, id);
  if (!isToStart(seen)) return matchFor(seen, player.id);
  // All at once, so that the end of a hole never waits for the solver.
  const layouts = await services.solver.as("live").run("shuffleWinnable", seen.rules, seen.holes);
  const started = await changeMatch(services, id, (match, now) =>
    isToStart(match) ? beginHole({ ...match, layouts }, 1, now) : match,
  );
  return matchFor(started, player.id);
}

const isHeldBy = ({ userId, hasLeft }: Seat, player: Player): boolean => userId === player.id && !hasLeft;

/** The first to ask hosts a lobby with the same rules and bots. The others join it, or open another if it has left without them. */
export async function rematch(services: Limited, player: Player, id: string, address: string): Promise<{ id: string }> {
  const ended = await readMatch(services, id);
  seatOf(ended, player.id);
  if (ended.status !== "over") throw new ApiError("hole_not_ended", "This match is not over.");
  const [offered] = ended.rematchId ? await readMatches(services, [ended.rematchId]) : [];
  if (offered && offered.status !== "over" && offered.seats.some((seat) => isHeldBy(seat, player)))
    return { id: offered.id };
  await enforce(services.limiter, ...storing(player, address, ended));
  if (offered?.status === "waiting") return sitDown(services, player, offered.id);

  const bots = ended.seats.flatMap(({ bot }) => bot ?? []);
  const making = matchMaking(player.id, address);
  await enforce(services.limiter, ...making);
  const own = await openLobby(services.db, player, ended, bots);
  const { rematchId } = await changeMatch(services, id, (match) =>
    match.rematchId === ended.rematchId ? { ...match, rematchId: own.id } : match,
  );
  if (rematchId === own.id) return { id: own.id };
  await services.db.match.delete({ where: { id: own.id } });
  await services.limiter.refund(...making);
  return sitDown(services, player, rematchId!);
}
