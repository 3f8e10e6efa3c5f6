// A week is seven dailies' dates from a Monday, so it is the same week in every time zone.
import { randomUUID } from "node:crypto";
import { addDays, datesOfWeek, isInTime, mondayOf, utcDate } from "../../../api/calendar";
import type { ClubWeek } from "../../../api/clubs";
import { rankWeek, scoreWeek } from "../../../engine/club-week";
import type { Db, Transaction } from "../../plumbing/database/database";
import type { Attempt, Prisma } from "../../plumbing/database/generated/client";
import { readRoster, type Roster } from "./roster";

/** The members' attempts in a week, by player and date. */
export type Attempts = (userId: string, date: string) => Pick<Attempt, "state" | "score"> | undefined;

export async function readAttempts(db: Transaction, { rules, members }: Roster, monday: string): Promise<Attempts> {
  const rows = await db.attempt.findMany({
    where: {
      userId: { in: members.map(({ userId }) => userId) },
      rules,
      date: { in: datesOfWeek(monday).map((date) => new Date(date)) },
    },
    select: { userId: true, date: true, state: true, score: true },
  });
  const byKey = new Map(rows.map((row) => [`${row.userId} ${utcDate(row.date.getTime())}`, row]));
  return (userId, date) => byKey.get(`${userId} ${date}`);
}

export const isWeekOver = (monday: string): boolean => !isInTime(addDays(monday, 6), Date.now());

/**
 * A day that is not revealed has no part in any total, rank or order, and nobody is charged for one that they can still
 * play. Whoever joined after the week's Sunday is left out, though that day's daily may still have been open.
 */
export function weekTable({ members }: Roster, attempts: Attempts, days: ClubWeek["days"]): ClubWeek["table"] {
  const revealed = days.filter(({ isRevealed }) => isRevealed).length;
  const now = Date.now();
  return rankWeek(
    members
      .filter(({ joinedOn }) => utcDate(joinedOn.getTime()) <= days[6].date)
      .map(({ id, userId }) => {
        const scores = days.map(({ date, isRevealed }) =>
          isRevealed ? (attempts(userId, date)?.score ?? null) : null,
        );
        const toPlay = days.flatMap(({ date, isRevealed }, day) =>
          isRevealed && isInTime(date, now) && (attempts(userId, date)?.state ?? "open") === "open" ? day : [],
        );
        return { member: id, scores, toPlay, ...scoreWeek(scores, revealed - toPlay.length) };
      }),
  );
}

export const openWeekOf = ({ openWeek }: Pick<Roster, "openWeek">): string => utcDate(openWeek.getTime());

/** The first week from `monday` in which a member has a score, so that a club left idle costs nothing to catch up. */
async function nextWeekPlayed(tx: Transaction, { rules, members }: Roster, monday: string): Promise<string | null> {
  const { _min } = await tx.attempt.aggregate({
    where: {
      userId: { in: members.map(({ userId }) => userId) },
      rules,
      date: { gte: new Date(monday) },
      state: "ranked",
    },
    _min: { date: true },
  });
  return _min.date && mondayOf(utcDate(_min.date.getTime()));
}

/** Writes down the winners of the earliest week that has ended, and gives the club's open week after that. */
async function recordNextWeek(tx: Transaction, club: Roster): Promise<Date> {
  let open = openWeekOf(club);
  const monday = await nextWeekPlayed(tx, club, open);
  if (monday !== null && isWeekOver(monday)) {
    const days = datesOfWeek(monday).map((date) => ({ date, isRevealed: true }));
    const table = weekTable(club, await readAttempts(tx, club, monday), days);
    const win = { clubId: club.id, week: new Date(monday) };
    // Nobody wins a week alone.
    const winners = table.filter(({ rank }) => rank === 1 && table.length > 1);
    await tx.clubWin.createMany({
      data: winners.map(({ member, total }) => ({ ...win, id: randomUUID(), memberId: member, total })),
    });
    open = addDays(monday, 7);
  } else while (isWeekOver(open)) open = addDays(open, 7);
  return (await tx.club.update({ where: { id: club.id }, data: { openWeek: new Date(open) } })).openWeek;
}

/** Locks a club, and writes down the winners of weeks that have ended, before its members can change. */
export async function lockClub(tx: Transaction, id: string, mostWeeks = Infinity): Promise<Roster | null> {
  await tx.$queryRaw`SELECT id FROM clubs WHERE id = ${id}::uuid FOR UPDATE`;
  const club = await readRoster(tx, { id });
  for (let weeks = 0; club && weeks < mostWeeks && isWeekOver(openWeekOf(club)); weeks++)
    club.openWeek = await recordNextWeek(tx, club);
  return club;
}

/** Writes down one week of one of these clubs, and says whether any had one waiting. */
export async function catchUpOneWeek(tx: Transaction, where: Prisma.ClubWhereInput): Promise<boolean> {
  const earliest = await tx.club.findFirst({ where, orderBy: { openWeek: "asc" } });
  if (!earliest || !isWeekOver(openWeekOf(earliest))) return false;
  await lockClub(tx, earliest.id, 1);
  return true;
}

/** Goes before `lockClub`, so that a club which nobody has opened for a year makes many short transactions. */
export async function catchUp(db: Db, where: Prisma.ClubWhereInput): Promise<void> {
  while (await db.$transaction((tx) => catchUpOneWeek(tx, where)));
}
