import type { NameReport } from "../../../api/reports";
import { ApiError } from "../../../api/errors";
import type { Db } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import { enforce } from "../../plumbing/rate-limiter";
import { readLeaders } from "../daily/leaderboard";
import { nameReporting } from "../players/allowances";
import type { Player } from "../players/identify";
import { cardName, NAME_FIELDS, publicName } from "../players/names";
import { roundsOn } from "../rounds/scorecards";

/** More than a leaderboard shows, since a name may have slipped off it while its page was open. */
const LEADERS_SEARCHED = 100;

async function namesAt(db: Db, place: NameReport["place"]): Promise<{ id: string; name: string | null }[]> {
  if ("date" in place) {
    const leaders = await readLeaders(db, place.rules, place.date, LEADERS_SEARCHED);
    return leaders.map(({ userId, user }) => ({ id: userId, name: publicName(user) }));
  }
  const ids = (await roundsOn(db, place.rules, place.course)).map(({ userId }) => userId);
  const users = await db.user.findMany({ where: { id: { in: ids } }, select: { id: true, ...NAME_FIELDS } });
  return users.map((user) => ({ id: user.id, name: cardName(user) }));
}

/** Pages know no other player's id, so a report goes by the name and where it stands. Namesakes elsewhere are left be. */
export async function reportName(
  { db, limiter }: Pick<Plumbing, "db" | "limiter">,
  { id: reporterId }: Player,
  { name, place }: NameReport,
  address: string,
): Promise<{ reported: true }> {
  await enforce(limiter, ...nameReporting(reporterId, address));
  const subjects = (await namesAt(db, place)).filter((shown) => shown.name === name && shown.id !== reporterId);
  if (subjects.length === 0) throw new ApiError("name_not_shown", "No other player is shown there under this name.");
  const data = subjects.map(({ id }) => ({ subjectId: id, reporterId, name, at: new Date() }));
  await db.nameReport.createMany({ data, skipDuplicates: true });
  return { reported: true };
}
