import { utcDate } from "../../../api/calendar";
import type { Transaction } from "../../plumbing/database/database";
import type { PlayerTables } from "../players/player-data";
import { dropMember } from "./membership";
import { BY_JOINING, type Member, memberOf, ownerOf, type Roster } from "./roster";
import { catchUpOneWeek, lockClub } from "./weeks";

/** The clubs of these players, locked in one order so that two callers cannot deadlock. */
async function lockClubsOf(tx: Transaction, ...userIds: string[]): Promise<Roster[]> {
  const ids = await tx.club.findMany({
    where: { members: { some: { userId: { in: userIds } } } },
    orderBy: { id: "asc" },
    select: { id: true },
  });
  const clubs = [];
  for (const { id } of ids) clubs.push(await lockClub(tx, id));
  return clubs.filter((club) => club !== null);
}

/** One person was in the club twice. The earlier place stands, with the wins of both and the ownership of either. */
async function joinPlaces(tx: Transaction, [earlier, later]: Member[]): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM club_wins WHERE "memberId" = ${later.id}::uuid
      AND week IN (SELECT week FROM club_wins WHERE "memberId" = ${earlier.id}::uuid)`;
  await tx.clubWin.updateMany({ where: { memberId: later.id }, data: { memberId: earlier.id } });
  await tx.clubMember.delete({ where: { id: later.id } });
  if (later.isOwner) await tx.clubMember.update({ where: { id: earlier.id }, data: { isOwner: true } });
}

export const CLUB_TABLES: PlayerTables = {
  club_members: {
    async merge(tx, { guestId, playerId }) {
      for (const { members } of await lockClubsOf(tx, guestId, playerId)) {
        const places = members.filter(({ userId }) => userId === guestId || userId === playerId);
        if (places.length === 2) await joinPlaces(tx, places);
      }
      await tx.clubMember.updateMany({ where: { userId: guestId }, data: { userId: playerId } });
    },
    export: {
      as: "clubs",
      async *read(db, userId) {
        const places = await db.clubMember.findMany({
          where: { userId },
          orderBy: BY_JOINING,
          include: { club: { include: { members: { orderBy: BY_JOINING } } } },
        });
        yield places.map(({ club, number, joinedAt, joinedOn }) => ({
          id: club.id,
          name: club.name,
          rules: club.rules,
          number,
          joinedAt,
          joinedOn: utcDate(joinedOn.getTime()),
          isOwner: ownerOf(club).userId === userId,
        }));
      },
    },
    async erase(tx, id) {
      for (const club of await lockClubsOf(tx, id)) {
        const member = memberOf(club, { id });
        if (member) await dropMember(tx, club, member);
      }
    },
    lighten: (tx, id, heirId) => catchUpOneWeek(tx, { members: { some: { userId: { in: [id, heirId ?? id] } } } }),
  },
  club_wins: {
    // They belong to a place in a club, and go with it.
    merge: "dropped",
    export: {
      as: "clubWins",
      async *read(db, userId) {
        const wins = await db.clubWin.findMany({ where: { member: { userId } }, orderBy: { week: "asc" } });
        yield wins.map(({ clubId, week, total }) => ({ clubId, week: utcDate(week.getTime()), total }));
      },
    },
    erase: "by foreign key",
  },
};
