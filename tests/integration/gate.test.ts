import type { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Gate, openGate } from "@/lib/server/plumbing/database/gate";
import { query } from "../support/postgres";
import { emptyBackend } from "../support/templates";

let backend: PGlite;
let gate: Gate;

beforeAll(async () => {
  backend = await emptyBackend();
  await backend.exec("CREATE TABLE notes (text text PRIMARY KEY)");
  gate = await openGate(backend);
});

afterAll(async () => {
  await gate.close();
  await backend.close();
});

async function connect(url = gate.url) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

const noted = async (text: string) => (await query(gate.url, "SELECT 1 FROM notes WHERE text = $1", [text])).length > 0;

test("concurrent clients each get their own answers and their own errors", async () => {
  await Promise.all(
    [1, 2, 3, 4].map(async (id) => {
      const client = await connect();
      for (let round = 0; round < 300; round++) {
        const token = `${id}:${round}`;
        if (round % 7 === 0) await expect(client.query("SELECT $1::text::int", [token])).rejects.toThrow(`"${token}"`);
        expect((await client.query("SELECT $1::text AS token", [token])).rows).toEqual([{ token }]);
      }
    }),
  );
});

test("a message of several megabytes arrives whole, both ways", async () => {
  const text = "0123456789".repeat(400_000);
  expect((await query(gate.url, "SELECT $1::text AS text", [text]))[0].text === text).toBe(true);
});

test("another client neither sees nor joins an open transaction, even a failed one", async () => {
  const [client, other] = [await connect(), await connect()];
  await client.query("BEGIN; INSERT INTO notes VALUES ('draft')");
  const seen = other.query("SELECT * FROM notes WHERE text = 'draft'");
  await expect(client.query("SELECT 1 / $1::int", [0])).rejects.toThrow("division by zero");
  await client.query("ROLLBACK");
  expect((await seen).rows).toEqual([]);
});

test("a client that drops in a transaction is rolled back", async () => {
  const client = await connect();
  await client.query("BEGIN; INSERT INTO notes VALUES ('dropped')");
  client.connection.stream.destroy();
  expect(await noted("dropped")).toBe(false);
});

test("a client that idles in a transaction loses the backend", async () => {
  const impatient = await openGate(backend, 1000);
  const client = await connect(impatient.url);
  await client.query("BEGIN; INSERT INTO notes VALUES ('idle')");
  expect(await query(impatient.url, "SELECT * FROM notes WHERE text = 'idle'")).toEqual([]);
  await impatient.close();
});

test("the wrong password is refused", async () => {
  const url = new URL(gate.url);
  url.password = "0".repeat(url.password.length);
  await expect(query(url.href, "SELECT 1")).rejects.toThrow("wrong password");
});
