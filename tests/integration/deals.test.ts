import { describe, expect, test } from "vitest";
import { LEVELS } from "@/lib/engine/deal";
import { parseLayout } from "@/lib/engine/layout";
import { lineOutcome } from "@/lib/engine/outcome";
import { replayLog } from "@/lib/engine/replay";
import { RULE_SETS } from "@/lib/engine/rules";
import { PICK_DEAL_SQL } from "@/lib/server/features/deals/pick-deal";
import { describeDeal } from "@/lib/solver/describe-deal";
import { suiteSite, USUAL_DATABASES } from "../support/databases";
import { largeDeals, referenceDeals } from "../support/fixtures";
import { runGolf } from "../support/site";
import { guest, visitor } from "../support/visitor";

const { layout } = referenceDeals[0];

describe.each(USUAL_DATABASES)("deals on the %s database", (database) => {
  const site = suiteSite(database, { GOLF_POOL_SIZE: "40" }, "empty");
  const { get, post, send } = visitor(site);

  test("the first start offers every level at once, and goes on to fill each pool", async () => {
    const levels = await site.sql("SELECT count(*)::int FROM built_deals GROUP BY rules, level");
    expect(levels).toEqual(Array(12).fill({ count: 300 }));
    await expect.poll(() => site.sql("SELECT size FROM pools")).toEqual([{ size: 40 }, { size: 40 }, { size: 40 }]);
    const shuffles = await site.sql("SELECT count(DISTINCT layout)::int FROM pool_deals GROUP BY rules");
    expect(shuffles).toEqual(Array(3).fill({ count: 40 }));
    expect((await get("/api/health")).status).toBe(200);
    expect((await get("/api/health/ready")).status).toBe(200);
  });

  test.each(RULE_SETS)(
    "a random %s deal is a shuffle or of the level asked for, and is won at its best score",
    async (rules) => {
      for (const level of [null, ...LEVELS]) {
        const { body: deal } = await get(`/api/deals/random?rules=${rules}${level ? `&difficulty=${level}` : ""}`);
        expect(deal).toEqual(describeDeal(rules, parseLayout(deal.layout), deal.number));
        if (level) expect([deal.number, deal.beginner ? "beginner" : deal.difficulty]).toEqual([null, level]);
        else expect((await get(`/api/deals/${deal.number}?rules=${rules}`)).body).toEqual(deal);

        const { body: solution } = await post("/api/solve", { rules, layout: deal.layout });
        const { body: outcome } = await post("/api/verify", { rules, layout: deal.layout, moves: solution.route });
        expect(outcome).toEqual({
          status: "won",
          cardsLeft: 0,
          stockLeft: 0 - deal.best,
          score: deal.best,
          assisted: false,
        });
      }
    },
  );

  test("a player's cookie passes over the deals that they have played", async () => {
    const player = await guest(site);
    const layouts = new Set<string>();
    for (let game = 0; game < 20; game++) {
      const { body: deal } = await player.get("/api/deals/random");
      await player.put(`/api/games/${crypto.randomUUID()}`, { ...deal, lines: ["d"] });
      layouts.add(deal.layout);
    }
    expect(layouts.size).toBe(20);
  });

  test("every slot of a pool can be picked, and no other", async () => {
    const pick = async (random: number) => (await site.sql(PICK_DEAL_SQL, ["wrap", random]))[0].number;
    const picked = await Promise.all(
      [...Array.from({ length: 40 }, (_, slot) => (slot + 0.5) / 40), 0, 1 - 2 ** -53].map(pick),
    );
    expect(new Set(picked).size).toBe(40);
  });

  test("numbered deals are served, winnable or not, and the rules default to strict", async () => {
    expect((await get("/api/deals/1")).body).toEqual({
      rules: "strict",
      layout,
      number: "1",
      winnable: false,
      best: 6,
      difficulty: null,
    });
    const largest = largeDeals.at(-1)!;
    expect((await get(`/api/deals/${largest.number}?rules=wrap`)).body).toMatchObject(largest);
  });

  test("solving continues the moves given", async () => {
    const { body } = await post("/api/solve", { rules: "wrap", layout, moves: "ddddddddddhu" });
    const outcome = lineOutcome(replayLog("wrap", parseLayout(layout), `ddddddddddhu${body.route}`));
    expect(body.winnable).toBe(false);
    expect(outcome).toMatchObject({ status: "lost", score: body.best });
  });

  test("a review splits a score, and the command gives the same", async () => {
    const moves = "d4d5354332d656dd5157ddd4ddd4d463ddd1d";
    const { status, body } = await post("/api/review", { rules: "strict", layout, moves: `dhu${moves}` });
    expect([status, body.score]).toEqual([200, 14]);
    expect(body.expected + body.lost + body.luck).toBeCloseTo(14);
    expect(body.decisions.map(({ played }) => played).join("d")).toBe(moves.slice(0, -1));
    expect(body.decisions[0]).toMatchObject({ index: 0, played: "", better: null, lost: 0, reason: null });
    expect(body.decisions[2]).toMatchObject({ index: 3, played: "5354332" });

    const { stdout } = await runGolf(["review", "--deals", "1", "--rules", "strict", "--moves", moves]);
    expect(JSON.parse(stdout)).toEqual(body);
  });

  test("a game that has not ended has no review", async () => {
    expect(await post("/api/review", { rules: "strict", layout, moves: "d4" })).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringContaining("once it has ended") } },
    });
  });

  test.each(["verify", "solve", "review"])("%s refuses an illegal move by its index", async (route) => {
    const { status, body } = await post(`/api/${route}`, { rules: "strict", layout, moves: "dduuu" });
    expect(status).toBe(422);
    expect(body.error).toEqual({
      code: "illegal_move",
      index: 4,
      message: expect.stringContaining("nothing to take back"),
    });
  });

  test.each([
    ["/api/deals/random?rules=vegas", "rules"],
    ["/api/deals/random?difficulty=", "difficulty"],
    ["/api/deals/random?except=AS", "except"],
    ["/api/deals/0", "number"],
    ["/api/deals/1.5", "number"],
    ["/api/deals/100000000000000000000", "number"],
  ])("%s is 400, naming %s", async (path, field) => {
    expect(await get(path)).toMatchObject({
      status: 400,
      body: { error: { code: "bad_request", message: expect.stringContaining(field) } },
    });
  });

  test.each([
    ["no rules", { layout, moves: "" }, "rules"],
    ["a repeated card", { rules: "wrap", layout: layout.replace("JD", "2H"), moves: "" }, "2H appears twice"],
    ["a missing card", { rules: "wrap", layout: layout.slice(3), moves: "" }, "JD is missing"],
    ["an unknown card", { rules: "wrap", layout: layout.replace("JD", "1X"), moves: "" }, "“1X” is not a card"],
    ["an unknown move", { rules: "wrap", layout, moves: "dd8" }, '"8" at index 2'],
    ["too many moves", { rules: "wrap", layout, moves: "h".repeat(20_001) }, "at most 20000"],
    ["broken JSON", "{", "not valid JSON"],
    ["null", "null", "expected object"],
  ])("a body with %s is 400", async (_, body, cause) => {
    expect(await post("/api/verify", body)).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringContaining(cause) } },
    });
  });

  test("the longest log is taken, and a body over the limit is not, even in chunks", async () => {
    expect((await post("/api/verify", { rules: "wrap", layout, moves: "du".repeat(10_000) })).status).toBe(200);
    const body = " ".repeat(1_000_001);
    expect(await post("/api/verify", body)).toMatchObject({ status: 413, body: { error: { code: "too_large" } } });
    expect((await post("/api/auth/sign-in/anonymous", body)).status).toBe(413);
    const chunked = await fetch(`${site.url}/api/verify`, {
      method: "POST",
      body: new Blob([body]).stream(),
      duplex: "half",
    } as RequestInit);
    expect(chunked.status).toBe(413);
  });

  test("an unknown route answers in JSON, and the OpenAPI document lists the known ones", async () => {
    expect(await send("POST", "/api/nothing")).toMatchObject({ status: 404, body: { error: { code: "not_found" } } });
    const { body } = await get("/api/openapi.json");
    expect(body.openapi).toBe("3.1.0");
    expect(Object.keys(body.paths["/api/games/{id}"]).sort()).toEqual(["get", "put"]);
    expect(body.paths["/api/verify"].post.requestBody.content["application/json"].schema.required).toEqual([
      "rules",
      "layout",
      "moves",
    ]);
  });

  test("golf reseed replaces one pool of a running site, which serves deals throughout", async () => {
    const numbers = async (rules: string) =>
      (await site.sql("SELECT number FROM pool_deals WHERE rules = $1 ORDER BY 1", [rules])).map((row) => row.number);
    const [wrapBefore, strictBefore] = [await numbers("wrap"), await numbers("strict")];

    let running = true;
    const reseed = runGolf(["reseed", "--rules", "wrap", "--size", "3"], site.env).finally(() => (running = false));
    while (running) expect((await get("/api/deals/random?rules=wrap")).status).toBe(200);

    expect(await reseed).toMatchObject({ code: 0, stdout: "The Wrap pool now holds 3 new deals.\n" });
    const wrapAfter = await numbers("wrap");
    expect(wrapAfter).toHaveLength(3);
    expect(wrapBefore).not.toContain(wrapAfter[0]);
    expect(await numbers("strict")).toEqual(strictBefore);
  });

  test("picking from a full-size pool does not scan the table", async () => {
    await site.sql(`INSERT INTO pool_deals SELECT rules, difficulty, s, number, layout, best
      FROM pool_deals, generate_series(40, 999) s WHERE slot = 0`);
    await site.sql("ANALYZE pool_deals");
    const plan = JSON.stringify(await site.sql(`EXPLAIN ${PICK_DEAL_SQL}`, ["strict", 0.5]));
    expect(plan).toContain("pool_deals_pkey");
    expect(plan).not.toMatch(/Seq Scan|Bitmap/);
  });
});
