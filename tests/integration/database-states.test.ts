// A database that is up but cannot serve. Each state is 503, on the auth routes too, and passes by itself.
import { randomUUID } from "node:crypto";
import pg from "pg";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { member, PASSWORD, winDaily } from "../support/admin";
import { hasPostgres, suiteSite } from "../support/databases";
import { deal, newEmail, signIn } from "../support/devices";
import { query } from "../support/postgres";
import { guest, type Visitor, visitor } from "../support/visitor";

describe.runIf(hasPostgres)("PostgreSQL", () => {
  const site = suiteSite("PostgreSQL");
  const save = (player: Visitor, id = randomUUID()) => player.put(`/api/games/${id}`, { ...deal, lines: ["d"] });
  const summary = ({ status, headers, body }) => [status, headers.get("retry-after"), body.error?.message];

  async function alterDatabase(change: string) {
    const name = new URL(site.env.DATABASE_URL!).pathname.slice(1);
    await query(inject("postgresUrl")!, `ALTER DATABASE ${name} ${change}`);
    await query(
      inject("postgresUrl")!,
      "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1",
      [name],
    );
  }

  async function begin(sql: string, values: unknown[] = []) {
    const client = new pg.Client(site.env.DATABASE_URL);
    await client.connect();
    onTestFinished(() => client.end());
    await client.query("BEGIN");
    await client.query(sql, values);
    return client;
  }
  const waitersNumber = (count: number) =>
    expect
      .poll(
        async () =>
          (
            await site.sql(
              "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()",
            )
          ).length,
      )
      .toBeGreaterThanOrEqual(count);

  test("read-only", async () => {
    const player = await member(site);
    await site.settled();
    await alterDatabase("SET default_transaction_read_only = on");
    await expect.poll(async () => (await player.get("/api/games")).status).toBe(200);
    for (const answer of [
      await save(player),
      await player.post("/api/device-links"),
      await player.send("DELETE", "/api/me"),
      await player.post("/api/auth/sign-out"),
      await player.post("/api/auth/update-user", { name: "Ann" }),
      await signIn(visitor(site), player.email),
      await visitor(site).post("/api/auth/sign-in/anonymous"),
      await visitor(site).post("/api/auth/sign-up/email", { name: "Ann", email: newEmail(), password: PASSWORD }),
    ])
      expect(summary(answer)).toEqual([503, "5", "The database is read-only. Try again shortly."]);
    await alterDatabase("RESET default_transaction_read_only");
    await expect.poll(async () => (await save(player)).status).toBe(200);
  });

  test("with every connection of the pool taken", async () => {
    const player = await guest(site);
    const holder = await begin("LOCK TABLE games");
    const stuck = Array.from({ length: 10 }, () => player.get("/api/games"));
    await waitersNumber(10);
    const answers = await Promise.all([
      save(player),
      player.get("/api/daily"),
      player.get("/api/auth/get-session"),
      visitor(site).post("/api/device-links/redeem", { code: "0" }),
    ]);
    await holder.query("COMMIT");
    for (const answer of answers)
      expect(summary(answer)).toEqual([503, "5", "The database is busy. Try again shortly."]);
    await Promise.all(stuck);
    expect((await save(player)).status).toBe(200);
  });

  test("ending a query in flight, as it does when it shuts down", async () => {
    const player = await guest(site);
    const holder = await begin("LOCK TABLE games");
    const answer = save(player);
    await waitersNumber(1);
    await holder.query(
      "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted AND relation = 'games'::regclass",
    );
    expect(summary(await answer)).toEqual([503, "5", "The database cannot be reached. Try again shortly."]);
  });

  test("deleting a player whose requests are in flight makes each of them 401", async () => {
    const player = await guest(site);
    const [daily, { body: game }] = [await winDaily(player), await save(player)];
    const deleting = await begin("DELETE FROM users WHERE id = $1", [player.id]);
    const answers = [
      save(player),
      player.put(`/api/games/${game.id}`, { ...deal, lines: ["dd"] }),
      player.put(`/api/games/${daily.id}`, { ...daily.save, lines: ["h"] }),
      player.put(`/api/games/${randomUUID()}`, daily.save),
      player.post("/api/device-links"),
    ];
    await waitersNumber(answers.length);
    await deleting.query("COMMIT");
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([401, 401, 401, 401, 401]);
  });
});
