// Every change to a club. Each locks the player, if it must, before the club: the order in which a merge takes them.
import { randomUUID } from "node:crypto";
import { isTodaySomewhere, mondayOf, utcDate } from "../../../api/calendar";
import { ApiError } from "../../../api/errors";
import { MAX_CLUB_SIZE, MAX_CLUBS } from "../../../api/limits";
import type { Rules } from "../../../engine/rules";
import type { Transaction } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import { enforce } from "../../plumbing/rate-limiter";
import { clubJoining, clubMaking } from "../players/allowances";
import { lockPlayer, type Player } from "../players/identify";
import { newInvite } from "../players/invites";
import { screenName } from "../players/screen-names";
import { noSuchInvite } from "./read-club";
import { type Member, memberOf, noSuchClub, ownerOf, type Roster } from "./roster";
import { catchUp, lockClub } from "./weeks";

type Changing = Pick<Plumbing, "db">;
type Limited = Pick<Plumbing, "db" | "limiter">;

/** A device whose clock is wrong goes by UTC, as does a caller that gives no date. */
const todayFor = (date: string | undefined): string =>
  date !== undefined && isTodaySomewhere(date, Date.now()) ? date : utcDate(Date.now());

async function enrol(tx: Transaction, clubId: string, { id: userId }: Player, today: string): Promise<void> {
  if ((await tx.clubMember.count({ where: { userId } })) >= MAX_CLUBS)
    throw new ApiError("too_many_clubs", `A player can be in at most ${MAX_CLUBS} clubs.`);
  const { lastNumber: number } = await tx.club.update({
    where: { id: clubId },
    data: { lastNumber: { increment: 1 } },
  });
  await tx.clubMember.create({
    data: { id: randomUUID(), clubId, userId, number, joinedAt: new Date(), joinedOn: new Date(today) },
  });
}

export async function createClub(
  { db, limiter }: Limited,
  player: Player,
  { name, rules, date }: { name: string; rules: Rules; date?: string },
  address: string,
): Promise<{ id: string; invite: string }> {
  screenName(name);
  await enforce(limiter, ...clubMaking(player.id, address));
  const [id, invite, createdAt, today] = [randomUUID(), newInvite(), new Date(), todayFor(date)];
  const openWeek = new Date(mondayOf(today));
  await db.$transaction(async (tx) => {
    await lockPlayer(tx, player);
    await tx.club.create({ data: { id, name, rules, invite, createdAt, openWeek } });
    await enrol(tx, id, player, today);
    await tx.clubMember.updateMany({ where: { clubId: id }, data: { isOwner: true } });
  });
  return { id, invite };
}

export async function joinClub(
  { db, limiter }: Limited,
  player: Player,
  invite: string,
  address: string,
  date?: string,
): Promise<{ id: string }> {
  await enforce(limiter, ...clubJoining(player.id, address));
  await catchUp(db, { invite });
  return db.$transaction(async (tx) => {
    await lockPlayer(tx, player);
    const found = await tx.club.findUnique({ where: { invite }, select: { id: true } });
    const club = found && (await lockClub(tx, found.id));
    if (club?.invite !== invite) throw noSuchInvite();
    if (memberOf(club, player)) return { id: club.id };
    if (club.members.length >= MAX_CLUB_SIZE)
      throw new ApiError("club_full", `This club has ${MAX_CLUB_SIZE} members, which is the most.`);
    await enrol(tx, club.id, player, todayFor(date));
    return { id: club.id };
  });
}

type Change<Result> = (tx: Transaction, club: Roster, caller: Member) => Promise<Result>;

async function asMember<Result>({ db }: Changing, player: Player, id: string, change: Change<Result>): Promise<Result> {
  await catchUp(db, { id, members: { some: { userId: player.id } } });
  return db.$transaction(async (tx) => {
    const club = await lockClub(tx, id);
    const caller = memberOf(club, player);
    if (!club || !caller) throw noSuchClub();
    return change(tx, club, caller);
  });
}

const asOwner: typeof asMember = (changing, player, id, change) =>
  asMember(changing, player, id, (tx, club, caller) => {
    if (caller !== ownerOf(club)) throw new ApiError("not_owner", "Only the club's owner can do this.");
    return change(tx, club, caller);
  });

function memberWithId({ members }: Roster, id: string): Member {
  const member = members.find((member) => member.id === id);
  if (!member) throw new ApiError("not_found", "The club has no member with this id.");
  return member;
}

/** A club closes behind its last member. */
export async function dropMember(tx: Transaction, club: Roster, { id }: Member): Promise<void> {
  if (club.members.length === 1) await tx.club.delete({ where: { id: club.id } });
  else await tx.clubMember.delete({ where: { id } });
}

export const leaveClub = (changing: Changing, player: Player, id: string): Promise<void> =>
  asMember(changing, player, id, dropMember);

const withNewInvite = (tx: Transaction, { id }: Roster): Promise<{ invite: string }> =>
  tx.club.update({ where: { id }, data: { invite: newInvite() }, select: { invite: true } });

/** The member still holds the invitation and could come straight back with it, so it is replaced. */
export const removeMember = (changing: Changing, player: Player, id: string, member: string): Promise<void> =>
  asOwner(changing, player, id, async (tx, club) => {
    await withNewInvite(tx, club);
    await dropMember(tx, club, memberWithId(club, member));
  });

export const renameClub = (changing: Changing, player: Player, id: string, name: string): Promise<{ name: string }> =>
  asOwner(changing, player, id, (tx, club) => {
    screenName(name, club.name);
    return tx.club.update({ where: { id }, data: { name }, select: { name: true } });
  });

export const replaceInvite = (changing: Changing, player: Player, id: string): Promise<{ invite: string }> =>
  asOwner(changing, player, id, withNewInvite);

export const handOver = (changing: Changing, player: Player, id: string, member: string): Promise<void> =>
  asOwner(changing, player, id, async (tx, club, owner) => {
    await tx.clubMember.update({ where: { id: owner.id }, data: { isOwner: false } });
    await tx.clubMember.update({ where: { id: memberWithId(club, member).id }, data: { isOwner: true } });
  });

export const closeClub = (changing: Changing, player: Player, id: string): Promise<void> =>
  asOwner(changing, player, id, async (tx) => void (await tx.club.delete({ where: { id } })));
