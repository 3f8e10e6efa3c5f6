import type { ClientBase } from "pg";

/**
 * Every table of the site's, each after those it refers to. They are read from the catalogue, so that a new one
 * cannot be forgotten. The job queue is in a schema of its own, and rebuilds itself from these.
 */
export async function listTables(client: ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ name: string; parents: string[] }>(`
    SELECT relname::text AS name, ARRAY(
      SELECT parent.relname::text FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
      WHERE conrelid = child.oid AND confrelid <> child.oid
    ) AS parents
    FROM pg_class child
    WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND relname <> '_prisma_migrations'
    ORDER BY 1`);
  const ordered: string[] = [];
  while (ordered.length < rows.length) {
    const next = rows.find(
      ({ name, parents }) => !ordered.includes(name) && parents.every((parent) => ordered.includes(parent)),
    );
    if (!next) throw new Error("the tables refer to each other in a circle");
    ordered.push(next.name);
  }
  return ordered;
}
