import type { BackupReport, MailReport } from "../../../api/admin";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import { requireAdmin } from "./role";

const FAILURES_SHOWN = 50;

/** Never gives a mail's text, whose link would open its player's account. */
export async function reportMail({ db, mailer }: Pick<Plumbing, "db" | "mailer">, admin: Player): Promise<MailReport> {
  await requireAdmin(db, admin);
  const letters = await db.letter.findMany({
    where: { OR: [{ failure: { not: null } }, { dueAt: null }] },
    orderBy: { createdAt: "desc" },
    take: FAILURES_SHOWN,
  });
  return {
    enabled: mailer !== null,
    failures: letters.map(({ to, subject, createdAt, tries, failure, dueAt }) => ({
      to,
      subject,
      askedAt: createdAt.toISOString(),
      tries,
      cause: failure ?? "The site was not running.",
      givenUp: dueAt === null,
    })),
  };
}

export async function reportBackups(
  { db, backups }: Pick<Plumbing, "db" | "backups">,
  admin: Player,
): Promise<BackupReport> {
  await requireAdmin(db, admin);
  const latest = await backups?.latest();
  return {
    folder: backups?.folder ?? null,
    latest: latest ? { ...latest, madeAt: latest.madeAt.toISOString() } : null,
    failure: backups?.failure() ?? null,
  };
}
