import type { Transaction } from "../../plumbing/database/database";
import type { Player } from "../players/identify";
import { NAME_FIELDS, type Named } from "../players/names";
import type { PlayerTables } from "../players/player-data";

export const COMMAND_LINE = "command line";
export type Actor = Player | typeof COMMAND_LINE;

type Action =
  | `admin ${"granted" | "revoked"}`
  | `reseed ${"started" | "cancelled"}`
  | `pool ${"check started" | "faults found"}`
  | `name ${"hidden" | "shown"}`
  | "reports dismissed"
  | "game opened"
  | "result voided";

export const bothNames = ({ name, nickname }: Named): string => (nickname === null ? name : `${name} “${nickname}”`);

/** Call it in the transaction that makes the change, so that neither can happen without the other. */
export async function audit(
  tx: Transaction,
  actor: Actor,
  action: Action,
  { subjectId, detail = "" }: { subjectId?: string; detail?: string },
): Promise<void> {
  const byCommand = actor === COMMAND_LINE;
  const subject = subjectId ? await tx.user.findUnique({ where: { id: subjectId }, select: NAME_FIELDS }) : null;
  const subjectName = subject && bothNames(subject);
  await tx.auditEntry.create({
    data: { action, detail, subjectId, subjectName, byCommand, actorId: byCommand ? null : actor.id },
  });
}

/** The log is the site's own record. An entry outlasts the people in it, but does not name them after that. */
export const AUDIT_TABLES: PlayerTables = {
  audit_entries: {
    merge: (tx, { guestId, playerId }) =>
      tx.auditEntry.updateMany({ where: { subjectId: guestId }, data: { subjectId: playerId } }),
    export: "withheld",
    erase: "by foreign key",
  },
};
