import { randomUUID } from "node:crypto";
import { ApiError } from "../../../api/errors";
import type { Match, MatchPreview } from "../../../api/matches";
import { AWAY_AFTER_MS, type Bot, MAX_SEATS, MIN_SEATS } from "../../../engine/match";
import type { Rules } from "../../../engine/rules";
import type { Db } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import { enforce, type Use } from "../../plumbing/rate-limiter";
import { gameStorage, matchJoining, matchMaking } from "../players/allowances";
import type { Player } from "../players/identify";
import { newInvite } from "../players/invites";
import type { Solving } from "../solving/solver";
import { beginMatch, comeBack, hostOf, type MatchState, seatOf } from "./play";
import { announce, type Change, changeMatch, type Changing, readMatch } from "./store";
import { matchFor, previewFor, rematchFor } from "./views";

type Limited = Changing & Pick<Plumbing, "limiter">;

/** Each hole is kept as a seat's play and as a game, of about a kilobyte each. */
const storing = ({ id }: Player, address: string, { holes }: { holes: number }): Use[] =>
  gameStorage(id, address, 2 * holes);

/** A change that only the host may make. Asking for it shows that they are there, so one who was away is host again. */
const asHost =
  (player: Player, change: Change): Change =>
  (before, now) => {
    const match = before.status === "waiting" ? comeBack(before, seatOf(before, player.id), now) : before;
    if (seatOf(match, player.id) !== hostOf(match))
      throw new ApiError("not_host", "Only the match's host can do that.");
    return change(match, now);
  };

function requireWaiting({ status }: MatchState): void {
  if (status !== "waiting") throw new ApiError("match_started", "This match has already started.");
}

function withNewSeat(match: MatchState, userId: string | null, bot: Bot | null, now: number): MatchState {
  requireWaiting(match);
  if (match.seats.length >= MAX_SEATS) throw new ApiError("match_full", `A match seats at most ${MAX_SEATS} players.`);
  // Never a number used before: it names its player, and a repeated request to unseat them must not unseat the next.
  const seat = match.lastSeat + 1;
  const dueAt = bot ? null : now + AWAY_AFTER_MS;
  const fresh = { name: null, hasLeft: false, isAway: false, plays: [], removedFrom: null };
  return { ...match, lastSeat: seat, seats: [...match.seats, { ...fresh, seat, userId, bot, dueAt }] };
}

function openLobby(
  db: Db,
  host: Player,
  { rules, holes }: { rules: Rules; holes: number },
  bots: Bot[] = [],
): Promise<{ id: string; invite: string }> {
  const seats = [
    { seat: 1, userId: host.id, dueAt: new Date(Date.now() + AWAY_AFTER_MS) },
    ...bots.map((bot, index) => ({ seat: index + 2, bot })),
  ];
  return db.match.create({
    data: {
      id: randomUUID(),
      invite: newInvite(),
      rules,
      holes,
      layouts: [],
      revision: seats.length,
      lastSeat: seats.length,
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
  await changeMatch(services, id, (match, now) => {
    if (match.seats.some(({ userId }) => userId === player.id)) return match;
    if (invite !== undefined && invite !== match.invite) throw noSuchInvite();
    return withNewSeat(match, player.id, null, now);
  });
  return { id };
}

export async function previewMatch(services: Changing, player: Player | null, invite: string): Promise<MatchPreview> {
  const found = await services.db.match.findUnique({ where: { invite }, select: { id: true } });
  if (!found) throw noSuchInvite();
  return previewFor(await readMatch(services, found.id), player?.id);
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
  const seating = asHost(player, (match, now) => withNewSeat(match, null, bot, now));
  return matchFor(await changeMatch(services, id, seating), player.id);
}

export async function unseat(services: Changing, player: Player, id: string, number: number): Promise<Match> {
  const removing = asHost(player, (match) => {
    requireWaiting(match);
    if (number === hostOf(match)!.seat) throw new ApiError("bad_request", "seat: is the host's own, so leave instead");
    const removed = match.seats.find(({ seat }) => seat === number);
    if (!removed) return match;
    // A person still holds the invite, and could come straight back with it.
    const invite = removed.bot ? match.invite : newInvite();
    return { ...match, invite, seats: match.seats.filter((seat) => seat !== removed) };
  });
  const seen = await readMatch(services, id);
  removing(seen, Date.now());
  // A rematch has a second door, in the match before it. That is shut first, once the removal is known to be allowed.
  const userId = seen.seats.find(({ seat }) => seat === number)?.userId;
  if (userId)
    await services.db.matchSeat.updateMany({ where: { userId, match: { rematchId: id } }, data: { removedFrom: id } });
  const changed = await changeMatch(services, id, removing);
  await announce(services, { rematchId: id });
  return matchFor(changed, player.id);
}

export async function startMatch(services: Changing & Solving, player: Player, id: string): Promise<Match> {
  const starting = (begin: Change): Change =>
    asHost(player, (match, now) => {
      if (match.status !== "waiting") return match;
      if (match.seats.length < MIN_SEATS)
        throw new ApiError("too_few_players", "A match needs two players. Invite someone, or seat a bot.");
      return begin(match, now);
    });
  const seen = starting((lobby) => lobby)(await readMatch(services, id), Date.now());
  if (seen.status !== "waiting") return matchFor(seen, player.id);
  // All at once, so that the end of a hole never waits for the solver.
  const layouts = await services.solver.as("live").run("shuffleWinnable", seen.rules, seen.holes);
  const started = await changeMatch(
    services,
    id,
    starting((lobby, now) => beginMatch(lobby, layouts, now)),
  );
  await announce(services, { rematchId: id });
  return matchFor(started, player.id);
}

/**
 * The first to ask hosts a lobby with the same rules and bots. The others join it. If it has gone without them they open
 * another, unless they asked only to join.
 */
export async function rematch(
  services: Limited,
  player: Player,
  id: string,
  address: string,
  onlyJoin = false,
): Promise<{ id: string }> {
  const ended = await readMatch(services, id);
  seatOf(ended, player.id);
  if (ended.status !== "over") throw new ApiError("hole_not_ended", "This match is not over.");
  const offer = rematchFor(ended, player.id);
  if (offer === "joined") return { id: ended.rematchId! };
  if (offer === "removed") throw new ApiError("removed_from_match", "The rematch's host has removed you from it.");
  if (onlyJoin && offer === "started") throw new ApiError("match_started", "The rematch has already started.");
  if (onlyJoin && offer === null) throw new ApiError("not_found", "No rematch is waiting to be joined.");
  await enforce(services.limiter, ...storing(player, address, ended));
  if (offer === "open") return sitDown(services, player, ended.rematchId!);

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
