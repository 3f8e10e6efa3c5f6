import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { adminOf, winDaily } from "../support/admin";
import { suiteSite, USUAL_DATABASES } from "../support/databases";
import { AUTH_OPERATIONS, requestsFor } from "../support/fuzz";
import { guest, visitor } from "../support/visitor";

const SEED = Number(process.env.FUZZ_SEED ?? 20261225);
const RUNS = Number(process.env.FUZZ_RUNS ?? 25);
const STACK_FRAME = /\bat .*:\d+:\d+|node_modules/;

describe.each(USUAL_DATABASES)("bad requests on the %s database", (database) => {
  // Rate limits are on for one of the two, since their code is also in the way of bad input.
  const site = suiteSite(database, { GOLF_RATE_LIMIT: database === "embedded" ? "off" : "on" });
  const stranger = visitor(site);

  test("a wrong method and a broken path are answered in JSON", async () => {
    const answer = await stranger.send("DELETE", `/api/games/${randomUUID()}`);
    expect([answer.status, answer.body.error.code, answer.headers.get("allow")]).toEqual([
      405,
      "wrong_method",
      "PUT, GET, HEAD",
    ]);
    expect((await stranger.get("/api/verify")).body.error.code).toBe("wrong_method");
    expect((await stranger.get("/api/deals/%E0%A4")).body.error.code).toBe("bad_request");
  });

  test(`no request to any route gets a 5xx (seed ${SEED})`, async () => {
    const { paths } = (await stranger.get("/api/openapi.json")).body;
    // A check of the pool would grade a hundred of these at each request.
    await site.sql(
      `DELETE FROM built_deals WHERE layout NOT IN (SELECT min(layout) FROM built_deals GROUP BY rules, level)`,
    );
    const owner = await guest(site);
    const { id, save, date } = await winDaily(owner);
    const known = {
      ...save,
      id: [id, owner.id, randomUUID()],
      date,
      moves: save.lines[0],
      number: "1",
      course: "1-2-3-4-5-6-7-8-9",
    };
    let admin = await adminOf(site);
    const failures: string[] = [];
    const statuses = new Set<number>();

    for (const [path, methods] of Object.entries({ ...paths, ...AUTH_OPERATIONS })) {
      for (const [method, operation] of Object.entries(methods as object)) {
        await site.sql("DELETE FROM rate_limits");
        if ((await admin.get("/api/admin/audit")).status !== 200) admin = await adminOf(site);
        const cookie = admin.cookie();
        for (const { url, body, headers, signedIn } of fc.sample(requestsFor(path, operation, known), {
          seed: SEED,
          numRuns: RUNS,
        })) {
          const answer = await visitor(site).send(method.toUpperCase(), url, body, {
            ...headers,
            ...(signedIn && { cookie }),
          });
          statuses.add(answer.status);
          const shaped =
            answer.status < 400 || path.startsWith("/api/auth/") || typeof answer.body.error?.code === "string";
          if (answer.status >= 500 || !shaped || STACK_FRAME.test(JSON.stringify(answer.body)))
            failures.push(`${answer.status} from ${method} ${url.slice(0, 200)} ${body?.slice(0, 300)}`);
          if (answer.status === 202) await admin.post(`/api/admin/reseeds/${answer.body.id}/cancel`);
        }
      }
    }
    expect(failures).toEqual([]);
    // Shows that the requests got past the first checks.
    expect([...statuses]).toEqual(expect.arrayContaining([200, 202, 400, 401, 404, 409, 422]));
  });
});
