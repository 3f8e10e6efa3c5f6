import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games } from "@/lib/api/games";
import { mergeLines } from "@/lib/engine/lines";
import { resultOf } from "@/lib/engine/result";
import { readGame } from "@/lib/server/features/games/read-games";
import { saveGame } from "@/lib/server/features/games/save-game";
import { exportPlayer } from "@/lib/server/features/players/player-data";
import { jsonAnswer } from "@/lib/server/plumbing/http/json-answer";
import { createRateLimiter } from "@/lib/server/plumbing/rate-limiter";
import { USUAL_DATABASES } from "../support/databases";
import { deal } from "../support/devices";
import { bestRoute, losingLine } from "../support/routes";
import { suiteServices } from "../support/suite-services";
import { createPlayer, listPage, saveBody } from "../support/use-cases";

const longLines = Array.from({ length: 31 }, (_, index) => "h".repeat(index) + "du".repeat(9950));

describe.each(USUAL_DATABASES)("large games on the %s database", (database) => {
  const services = suiteServices(database);

  test("a save replays only the line that has grown, and still refuses it if it is illegal", async () => {
    const [player, id] = [await createPlayer(services.db), randomUUID()];
    const save = (lines: string[]) => saveBody(services.db, player, id, { ...deal, lines });
    await save(longLines);
    // A stored line is made illegal, which any replay of it would find.
    const lines = longLines.with(0, `${longLines[0]}u`);
    await services.db.game.update({ where: { id }, data: { lines } });
    const game = await save(lines.with(3, `${longLines[3]}d`));
    expect([game.lines.length, game.lines.at(-1), game.outcome.stockLeft]).toEqual([31, `${longLines[3]}d`, 15]);
    await expect(save(longLines.with(5, `${longLines[5]}u`))).rejects.toMatchObject({
      details: { line: 5, index: 19_905 },
    });
  });

  test("the result kept from save to save is that of replaying every line", async () => {
    const whole = [
      bestRoute(deal),
      `h${bestRoute(deal)}`,
      `d${bestRoute(deal, "d")}`,
      losingLine(deal),
      `${losingLine(deal)}r${losingLine(deal, "dd")}u`,
      "ddud",
    ];
    const line = fc
      .tuple(fc.constantFrom(...whole), fc.oneof(fc.nat(20), fc.constant(999)))
      .map(([log, cut]) => log.slice(0, cut));
    const player = await createPlayer(services.db);
    for (const saves of fc.sample(fc.array(fc.array(line, { minLength: 1, maxLength: 2 }), { maxLength: 5 }), {
      seed: 1,
      numRuns: 40,
    })) {
      const id = randomUUID();
      for (const [index, lines] of saves.entries()) {
        const game = await saveBody(services.db, player, id, { ...deal, lines });
        const { outcome, first, final } = resultOf(game);
        expect(game.lines.toSorted()).toEqual(mergeLines(...saves.slice(0, index + 1)));
        expect(await readGame(services, player, id)).toEqual(game);
        expect([game.outcome, game.firstEnding?.score, game.finalScore]).toEqual([
          outcome,
          first?.score,
          final?.score ?? null,
        ]);
      }
    }
  });

  test("a player and an address may add only so much in a day, and a refusal uses up nothing", async () => {
    const limited = { ...services, limiter: createRateLimiter(services.sql) };
    const [hoarder, classmate] = [await createPlayer(services.db), await createPlayer(services.db)];
    const save = (player, lines: string[], id = randomUUID()) =>
      saveGame(limited, player, id, games.save.body.parse({ ...deal, lines }), "192.0.2.1");
    const used = async (key: string) =>
      (await services.db.rateLimit.findUniqueOrThrow({ where: { key: `stored:${key}` } })).count;
    const setUsed = (key: string, count: number) =>
      services.db.rateLimit.update({ where: { key: `stored:${key}` }, data: { count } });

    const { id } = await save(hoarder, ["d"]);
    await save(hoarder, longLines);
    expect([await used(hoarder.id), await used("192.0.2.1")]).toEqual([619, 619]);
    await setUsed(hoarder.id, 20_000);
    for (const refused of [() => save(hoarder, ["d"]), () => save(hoarder, longLines, id)])
      await expect(refused()).rejects.toMatchObject({
        code: "rate_limited",
        message: expect.stringContaining("today"),
      });
    expect(await used("192.0.2.1")).toBe(619);
    expect((await save(hoarder, ["dd"], id)).lines).toEqual(["dd"]);

    await save(classmate, ["d"]);
    await setUsed("192.0.2.1", 200_000);
    await expect(save(classmate, ["d"])).rejects.toMatchObject({ code: "rate_limited" });
  });

  test("a list of text is read as it was written, plain or not", async () => {
    for (const list of [[], [""], ["d", "", "h"], ["12d", "du"], [null, "NULL", "a,b", 'a"b', "{c}", "a b", "\\"]])
      expect((await services.sql.query("SELECT $1::text[] AS list", [list])).rows).toEqual([{ list }]);
  });

  /** A player with many ordinary games, and a large one at every hundredth place. */
  async function playerWith(count: number) {
    const player = await createPlayer(services.db);
    await services.sql.query(
      `INSERT INTO games (id, "userId", rules, layout, lines, "elapsedMs", "createdAt", "updatedAt", "playedAt", status, "cardsLeft", "stockLeft", score, assisted)
       SELECT gen_random_uuid(), $1, 'wrap', $2, CASE WHEN n % 100 = 0 THEN $3::text[] ELSE '{d}' END, n, at, at, at, 'playing', 35, 15, 35, false
       FROM generate_series(1, $4::int) n, LATERAL (SELECT now() - ($4 - n) / 3 * interval '1 second' AS at) time`,
      [player.id, deal.layout, longLines, count],
    );
    return player;
  }
  const exportOf = async (player) => jsonAnswer(await exportPlayer(services, player), { headers: new Headers() });

  test("an export and a list hold every game once, large or not, in order", async () => {
    const player = await playerWith(2100);
    const exported = (await (await exportOf(player)).json()).games;
    expect(new Set(exported.map(({ id }) => id)).size).toBe(2100);
    expect(exported.map(({ createdAt }) => createdAt)).toEqual(exported.map(({ createdAt }) => createdAt).sort());
    expect(exported.filter(({ lines }) => lines.length > 1).map(({ lines }) => lines)).toEqual(
      Array(21).fill(longLines),
    );
    const page = await listPage(services.db, player, {});
    expect(page.games.map(({ id }) => id)).toEqual(
      exported
        .slice(-20)
        .reverse()
        .map(({ id }) => id),
    );
  });

  test("an export reads no further than it is taken, and breaks off if its player is deleted", async () => {
    const player = await playerWith(500);
    const answer = await exportOf(player);
    await services.db.user.delete({ where: { id: player.id } });
    await expect(answer.text()).rejects.toMatchObject({ code: "not_signed_in" });
  });
});
