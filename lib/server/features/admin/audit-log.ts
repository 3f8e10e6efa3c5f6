import type { AuditPage } from "../../../api/admin";
import { ApiError } from "../../../api/errors";
import type { Plumbing } from "../../plumbing/plumbing";
import { bothNames, COMMAND_LINE } from "../audit/audit";
import type { Player } from "../players/identify";
import { NAME_FIELDS } from "../players/names";
import { requireAdmin } from "./role";

const PAGE_SIZE = 25;

export async function readAuditLog({ db }: Pick<Plumbing, "db">, admin: Player, cursor?: string): Promise<AuditPage> {
  await requireAdmin(db, admin);
  if (cursor && (await db.auditEntry.count({ where: { id: cursor } })) === 0)
    throw new ApiError("bad_request", "cursor: must be the `next` of an earlier page");
  const rows = await db.auditEntry.findMany({
    orderBy: [{ at: "desc" }, { id: "desc" }],
    ...(cursor && { cursor: { id: cursor } }),
    take: PAGE_SIZE + 1,
    include: { actor: { select: { email: true } }, subject: { select: NAME_FIELDS } },
  });
  return {
    entries: rows.slice(0, PAGE_SIZE).map(({ id, at, action, detail, byCommand, actor, subject, subjectName }) => ({
      id,
      at: at.toISOString(),
      actor: byCommand ? COMMAND_LINE : (actor?.email ?? "a deleted account"),
      action,
      subject: subjectName,
      presentName: subject && subjectName !== bothNames(subject) ? bothNames(subject) : null,
      detail,
    })),
    next: rows[PAGE_SIZE]?.id ?? null,
  };
}
