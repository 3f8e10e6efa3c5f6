import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as glue from "@prisma/schema-engine-wasm/schema_engine_bg";
import pg from "pg";
import { expect, inject, onTestFinished, test } from "vitest";
import { openGate } from "@/lib/server/plumbing/database/gate";
import { migrate, readMigrations } from "@/lib/server/plumbing/database/migrate";
import { DATABASES, hasPostgres } from "../support/databases";
import { createDatabase } from "../support/postgres";
import { emptyBackend } from "../support/templates";

async function embeddedUrl() {
  const backend = await emptyBackend();
  const gate = await openGate(backend);
  onTestFinished(() => gate.close().then(() => backend.close()));
  return gate.url;
}

async function connect(url: string) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

/** The SQL that Prisma would write for the schema files, from its WebAssembly engine, which needs no download. */
async function sqlForSchema(connectionString: string): Promise<string> {
  const wasm = createRequire(import.meta.url)
    .resolve("@prisma/schema-engine-wasm")
    .replace(/\.js$/, "_bg.wasm");
  const { instance } = await WebAssembly.instantiate(readFileSync(wasm), { "./schema_engine_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  const files = readdirSync("prisma/schema").map((path) => ({
    path,
    content: readFileSync(`prisma/schema/${path}`, "utf8"),
  }));
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg({ connectionString }, { schema: "public" }));
  const engine = await glue.SchemaEngine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    adapter,
  );
  const filters = { externalTables: [], externalEnums: [] };
  return (
    await engine.diff({
      from: { tag: "empty" },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: false,
      filters,
    })
  ).stdout;
}

const SHAPE = `
  SELECT concat_ws(' ', table_name, column_name, udt_name, datetime_precision, is_nullable, column_default) AS fact
    FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> '_prisma_migrations'
  UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'
  UNION SELECT conname || ' ' || pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'
  UNION SELECT enumtypid::regtype || ' ' || enumlabel FROM pg_enum
  ORDER BY 1`;

test("the migrations build exactly what the Prisma schema describes", async () => {
  const url = hasPostgres ? await createDatabase(inject("postgresUrl")!) : await embeddedUrl();
  const client = await connect(url);
  await client.query(await sqlForSchema(url));
  const described = (await client.query(SHAPE)).rows;
  await client.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  await migrate(client);
  expect(described).toContainEqual({ fact: "games layout text NO" });
  expect((await client.query(SHAPE)).rows).toEqual(described);
});

test.each(DATABASES)("on the %s database, migrations run once, whole or not at all", async (database) => {
  const url = database === "embedded" ? await embeddedUrl() : await createDatabase(inject("postgresUrl")!);
  const [client, other] = [await connect(url), await connect(url)];
  const released = readMigrations();
  const history = async () =>
    (await client.query("SELECT migration_name FROM _prisma_migrations ORDER BY 1")).rows.map(
      (row) => row.migration_name,
    );

  await Promise.all([migrate(client), migrate(other)]);
  expect(await history()).toEqual(released.map(({ name }) => name));

  const [good, broken] = [
    { name: "9_good", sql: "CREATE TABLE extra ()" },
    { name: "9_worse", sql: "NOT SQL" },
  ];
  await expect(migrate(client, [...released, good, broken])).rejects.toThrow("syntax error");
  await migrate(client, [...released, good]);

  await expect(migrate(client, released)).rejects.toThrow("newer version");
  await expect(migrate(client, [...released, { ...good, sql: "" }])).rejects.toThrow("9_good has been edited");
  expect(await history()).toHaveLength(released.length + 1);
});
