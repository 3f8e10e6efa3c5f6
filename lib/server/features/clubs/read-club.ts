import { addDays, datesOfWeek, isInTime, mondayOf, utcDate } from "../../../api/calendar";
import type { Club, ClubMember, ClubPreview, ClubWeek, ListedClub } from "../../../api/clubs";
import { ApiError } from "../../../api/errors";
import type { Db } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import { shownName } from "../players/names";
import { BY_JOINING, memberOf, noSuchClub, ownerOf, readRoster, type Roster } from "./roster";
import { type Attempts, catchUp, isWeekOver, openWeekOf, readAttempts, weekTable } from "./weeks";

type Reading = Pick<Plumbing, "db">;

const WEEKS_OF_WINNERS = 52;

export const noSuchInvite = (): ApiError =>
  new ApiError("not_found", "This invite is wrong or has been replaced, or its club has closed.");

export async function listClubs({ db }: Reading, player: Player): Promise<ListedClub[]> {
  const memberships = await db.clubMember.findMany({
    where: { userId: player.id },
    orderBy: BY_JOINING,
    select: {
      club: { include: { members: { orderBy: BY_JOINING, select: { userId: true, isOwner: true } } } },
    },
  });
  return memberships.map(({ club }) => ({
    id: club.id,
    name: club.name,
    rules: club.rules,
    size: club.members.length,
    isOwner: ownerOf(club).userId === player.id,
  }));
}

export async function previewClub({ db }: Reading, player: Player | null, invite: string): Promise<ClubPreview> {
  const club = await readRoster(db, { invite });
  if (!club) throw noSuchInvite();
  const { id, name, rules, members } = club;
  return { id: player && memberOf(club, player) ? id : null, name, rules, size: members.length };
}

/** A hint settles an attempt but does not end its game, so taking one does not reveal the day. */
async function daysFor(
  db: Db,
  player: Player,
  club: Roster,
  attempts: Attempts,
  monday: string,
): Promise<ClubWeek["days"]> {
  const dates = datesOfWeek(monday);
  const ended = await db.game.groupBy({
    by: "daily",
    where: {
      userId: player.id,
      rules: club.rules,
      daily: { in: dates.map((date) => new Date(date)) },
      endedAt: { not: null },
    },
  });
  const hasPlayed = (date: string): boolean =>
    attempts(player.id, date)?.state !== "open" && ended.some(({ daily }) => daily?.getTime() === Date.parse(date));
  return dates.map((date) => ({ date, isRevealed: !isInTime(date, Date.now()) || hasPlayed(date) }));
}

function shownAttempt(attempt: ReturnType<Attempts>, isShown: boolean): Pick<ClubMember, "score" | "state"> {
  if (!attempt) return { score: null, state: "unplayed" };
  if (attempt.state === "open") return { score: null, state: "playing" };
  return isShown ? { score: attempt.score, state: attempt.state } : { score: null, state: "hidden" };
}

async function readWinners(db: Db, clubId: string): Promise<Club["winners"]> {
  const since = addDays(mondayOf(utcDate(Date.now())), -7 * WEEKS_OF_WINNERS);
  const wins = await db.clubWin.findMany({
    where: { clubId, week: { gte: new Date(since) } },
    orderBy: [{ week: "desc" }, { member: { joinedAt: "asc" } }],
  });
  const weeks = new Map<string, Club["winners"][number]>();
  for (const { week: monday, total, memberId } of wins) {
    const week = utcDate(monday.getTime());
    weeks.set(week, { week, total, members: [...(weeks.get(week)?.members ?? []), memberId] });
  }
  return [...weeks.values()];
}

export async function readClub(
  { db }: Reading,
  player: Player,
  id: string,
  date: string = utcDate(Date.now()),
): Promise<Club> {
  const club = await readRoster(db, { id });
  if (!club || !memberOf(club, player)) throw noSuchClub();
  if (isWeekOver(openWeekOf(club))) await catchUp(db, { id });

  const monday = mondayOf(date);
  const attempts = await readAttempts(db, club, monday);
  const days = await daysFor(db, player, club, attempts, monday);
  const isRevealed = days.some((day) => day.date === date && day.isRevealed);
  const { name, rules, invite, createdAt, members } = club;
  const owner = ownerOf(club);
  return {
    id,
    name,
    rules,
    invite,
    createdAt: createdAt.toISOString(),
    date,
    isRevealed,
    members: members.map((member) => ({
      id: member.id,
      number: member.number,
      name: shownName(member.user),
      isYou: member.userId === player.id,
      isOwner: member === owner,
      joinedAt: member.joinedAt.toISOString(),
      ...shownAttempt(attempts(member.userId, date), isRevealed || member.userId === player.id),
    })),
    week: { isOver: isWeekOver(monday), days, table: weekTable(club, attempts, days) },
    winners: await readWinners(db, id),
  };
}
