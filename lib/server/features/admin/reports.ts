import type { ReportQueue } from "../../../api/admin";
import type { User } from "../../plumbing/database/generated/client";
import type { Plumbing } from "../../plumbing/plumbing";
import { audit } from "../audit/audit";
import type { Player } from "../players/identify";
import { toPlayerCard } from "./players";
import { requireAdmin } from "./role";

/** It needs no pages: dealing with these brings up the next. */
const SHOWN = 20;
const NAMES_SHOWN = 5;

export async function listReports({ db }: Pick<Plumbing, "db">, admin: Player): Promise<ReportQueue> {
  await requireAdmin(db, admin);
  const rows = await db.$queryRaw<(User & { names: string[]; reports: number; firstAt: Date; total: number })[]>`
    SELECT users.*, names, reports, "firstAt", total FROM (
      SELECT "subjectId", (array_agg(DISTINCT name))[1:${NAMES_SHOWN}::int] AS names, count(*)::int AS reports,
        min(at) AS "firstAt", count(*) OVER ()::int AS total
      FROM name_reports GROUP BY 1 ORDER BY reports DESC, "firstAt" LIMIT ${SHOWN}::int
    ) queue JOIN users ON id = "subjectId" ORDER BY reports DESC, "firstAt"`;
  return {
    reported: rows.map(({ names, reports, firstAt, ...user }) => ({
      player: toPlayerCard(user),
      names,
      reports,
      firstAt: firstAt.toISOString(),
    })),
    total: rows[0]?.total ?? 0,
  };
}

export async function dismissReports(
  { db }: Pick<Plumbing, "db">,
  admin: Player,
  subjectId: string,
): Promise<{ dismissed: number }> {
  await requireAdmin(db, admin);
  return db.$transaction(async (tx) => {
    const { count } = await tx.nameReport.deleteMany({ where: { subjectId } });
    if (count > 0) await audit(tx, admin, "reports dismissed", { subjectId });
    return { dismissed: count };
  });
}
