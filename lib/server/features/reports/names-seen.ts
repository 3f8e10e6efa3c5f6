import type { NameReport } from "../../../api/reports";
import type { Db } from "../../plumbing/database/database";
import type { Prisma } from "../../plumbing/database/generated/client";
import { readLeaders } from "../daily/leaderboard";
import { cardName, NAME_FIELDS, type Named, publicName, shownName } from "../players/names";
import { roundsOn } from "../rounds/scorecards";

/** More than a leaderboard shows, since a name may have slipped off it while its page was open. */
const LEADERS_SEARCHED = 100;

interface Seen {
  id: string;
  name: string | null;
}

/** The players whom a viewer can see at a place, and under what names. A place that is closed to them has none. */
export async function namesSeenAt(db: Db, viewerId: string, place: NameReport["place"]): Promise<Seen[]> {
  async function named(nameOf: (user: Named) => string | null, where: Prisma.UserWhereInput): Promise<Seen[]> {
    const users = await db.user.findMany({ where, select: { id: true, ...NAME_FIELDS } });
    return users.map((user) => ({ id: user.id, name: nameOf(user) }));
  }
  const viewer = { some: { userId: viewerId } };

  if ("club" in place) return named(shownName, { clubs: { some: { clubId: place.club, club: { members: viewer } } } });
  if ("match" in place)
    return named(shownName, { matchSeats: { some: { matchId: place.match, match: { seats: viewer } } } });
  if ("challenge" in place) {
    const challenge = await db.challenge.findUnique({ where: { id: place.challenge } });
    if (!challenge) return [];
    const { id: challengeId, userId } = challenge;
    // Its takers are seen only by its sender.
    return named(cardName, userId === viewerId ? { challengeEntries: { some: { challengeId } } } : { id: userId });
  }
  if ("course" in place) {
    const rounds = await roundsOn(db, place.rules, place.course);
    return named(cardName, { id: { in: rounds.map(({ userId }) => userId) } });
  }
  const leaders = await readLeaders(db, place.rules, place.date, LEADERS_SEARCHED);
  return leaders.map(({ userId, user }) => ({ id: userId, name: publicName(user) }));
}
