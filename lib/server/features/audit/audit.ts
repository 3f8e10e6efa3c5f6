import type { Transaction } from "../../plumbing/database/database";
import type { Player } from "../players/identify";
import type { PlayerTables } from "../players/player-data";

export const COMMAND_LINE = "command line";
export type Actor = Player | typeof COMMAND_LINE;

type Action =
  | `admin ${"granted" | "revoked"}`
  | `reseed ${"started" | "cancelled"}`
  | `pool ${"check started" | "faults found"}`
  | `name ${"hidden" | "shown"}`
  | "game opened"
  | "result voided";

/** Call it in the transaction that makes the change, so that neither can happen without the other. */
export async function audit(
  tx: Transaction,
  actor: Actor,
  action: Action,
  { subjectId, detail = "" }: { subjectId?: string; detail?: string },
): Promise<void> {
  const byCommand = actor === COMMAND_LINE;
  await tx.auditEntry.create({ data: { action, detail, subjectId, byCommand, actorId: byCommand ? null : actor.id } });
}

/** The log is the site's own record. It holds people by reference alone, and loses that with them. */
export const AUDIT_TABLES: PlayerTables = {
  audit_entries: { merge: "dropped", export: "withheld", erase: "by foreign key" },
};
