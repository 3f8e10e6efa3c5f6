import type { NameReport } from "../../../api/reports";
import { ApiError } from "../../../api/errors";
import type { Plumbing } from "../../plumbing/plumbing";
import { enforce } from "../../plumbing/rate-limiter";
import { nameReporting } from "../players/allowances";
import type { Player } from "../players/identify";
import { namesSeenAt } from "./names-seen";

/** Pages know no other player's id, so a report goes by the name and where it stands. Namesakes elsewhere are left be. */
export async function reportName(
  { db, limiter }: Pick<Plumbing, "db" | "limiter">,
  { id: reporterId }: Player,
  { name, place }: NameReport,
  address: string,
): Promise<{ reported: true }> {
  await enforce(limiter, ...nameReporting(reporterId, address));
  const subjects = (await namesSeenAt(db, reporterId, place)).filter(
    (shown) => shown.name === name && shown.id !== reporterId,
  );
  if (subjects.length === 0) throw new ApiError("name_not_shown", "No other player is shown there under this name.");
  const data = subjects.map(({ id }) => ({ subjectId: id, reporterId, name, at: new Date() }));
  await db.nameReport.createMany({ data, skipDuplicates: true });
  return { reported: true };
}
