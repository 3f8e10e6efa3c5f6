import type { Transaction } from "../../plumbing/database/database";
import type { GameRow } from "./game-row";

type Changes = Partial<Omit<GameRow, "elapsedMs">> & { elapsedMs: number };

/**
 * Changes a game on condition that it is still as `row` has it, and says whether it was. New lines must come after
 * those that stay. Only they are sent: Prisma would send them all, and compile them into its query.
 */
export async function writeIfUnchanged(
  tx: Transaction,
  row: GameRow,
  { lines, ...changes }: Changes,
): Promise<boolean> {
  const columns = Object.keys(changes)
    .map((name) => `"${name}"`)
    .join(", ");
  const values = [row.id, row.userId, row.revision, JSON.stringify(changes)];
  const newLines = lines && {
    sql: ", lines = ARRAY(SELECT line FROM unnest(lines) WITH ORDINALITY AS held(line, n) WHERE n = ANY($5::int[]) ORDER BY n) || $6::text[]",
    values: [
      row.lines.flatMap((line, index) => (lines.includes(line) ? index + 1 : [])),
      lines.filter((line) => !row.lines.includes(line)),
    ],
  };
  const count = await tx.$executeRawUnsafe(
    `UPDATE games SET revision = revision + 1, (${columns}) = (SELECT ${columns} FROM json_populate_record(NULL::games, $4::json))
     ${newLines?.sql ?? ""} WHERE id = $1::uuid AND "userId" = $2 AND revision = $3::int`,
    ...values,
    ...(newLines?.values ?? []),
  );
  return count === 1;
}
