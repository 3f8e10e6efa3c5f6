import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { deals } from "@/lib/api/deals";
import { BEGINNER_POOL_SIZE } from "@/lib/api/limits";
import { DIFFICULTIES } from "@/lib/engine/deal";
import { completePools } from "@/lib/server/features/deals/fill-pool";
import { pickDeal } from "@/lib/server/features/deals/pick-deal";
import { readStats } from "@/lib/server/features/stats/player-stats";
import { DATABASES } from "../support/databases";
import { bestRoute } from "../support/routes";
import { suiteServices } from "../support/suite-services";
import { createPlayer, saveBody } from "../support/use-cases";

describe.each(DATABASES)("dealing on the %s database", (database) => {
  const services = suiteServices(database);
  const pick = (player, query) =>
    pickDeal(services, player?.id ?? null, deals.random.query.parse({ rules: "wrap", ...query }));
  async function playNext(player, difficulty?: string) {
    const deal = await pick(player, { difficulty });
    await saveBody(services.db, player, randomUUID(), { ...deal, lines: ["d"] });
    return deal.layout;
  }

  test("a beginner deal is built for the first to ask, and a site with full pools gains more unaided", async () => {
    expect(await pick(null, { difficulty: "beginner" })).toMatchObject({
      beginner: true,
      winnable: true,
      number: null,
    });
    await completePools(services, 9, () => {});
    await services.db.beginnerDeal.deleteMany({ where: { rules: "queens" } });
    await completePools(services, 9, () => expect.unreachable());
    expect(await services.db.beginnerDeal.count()).toBe(9);
    expect(await pick(null, {})).not.toHaveProperty("beginner");
  });

  test("a player gets every deal of a level, and of the pool, before any comes again", async () => {
    const player = await createPlayer(services.db);
    const layouts = new Set<string>();
    for (let game = 0; game < 9; game++) layouts.add(await playNext(player, game < 3 ? "hard" : undefined));
    expect(layouts.size).toBe(9);

    for (const difficulty of DIFFICULTIES) {
      const [left, ...excepted] = await services.db.poolDeal.findMany({ where: { rules: "wrap", difficulty } });
      const except = excepted.map(({ layout }) => layout).join();
      for (const asker of [player, null]) expect((await pick(asker, { difficulty, except })).layout).toBe(left.layout);
      expect((await pick(player, { difficulty, except: `${except},${left.layout}` })).difficulty).toBe(difficulty);
    }
  });

  test("a full set of beginner deals stops growing, and its last unplayed one is found", async () => {
    const player = await createPlayer(services.db);
    const [played, left] = await services.db.beginnerDeal.findMany({ where: { rules: "wrap" } });
    const id = randomUUID();
    await saveBody(services.db, player, id, { rules: "wrap", layout: played.layout, lines: ["d"] });
    const game = await services.db.game.findUniqueOrThrow({ where: { id } });
    await services.db.beginnerDeal.deleteMany({
      where: { rules: "wrap", layout: { notIn: [played.layout, left.layout] } },
    });
    const fillers = Array.from({ length: BEGINNER_POOL_SIZE - 2 }, (_, index) => ({ layout: `filler ${index}` }));
    await services.db.beginnerDeal.createMany({ data: fillers.map((filler) => ({ ...played, ...filler })) });
    await services.db.game.createMany({ data: fillers.map((filler) => ({ ...game, ...filler, id: randomUUID() })) });

    expect(await playNext(player, "beginner")).toBe(left.layout);
    expect(await pick(player, { difficulty: "beginner" })).toMatchObject({ beginner: true });
    expect(await services.db.beginnerDeal.count({ where: { rules: "wrap" } })).toBe(BEGINNER_POOL_SIZE);
  });

  test("statistics count a beginner game at that level alone, though its deal has left the pool", async () => {
    const player = await createPlayer(services.db);
    const deal = await pick(player, { rules: "strict", difficulty: "beginner" });
    await services.db.beginnerDeal.deleteMany();
    await saveBody(services.db, player, randomUUID(), { ...deal, lines: [bestRoute(deal)] });
    const won = async (level) => (await readStats(services, player, "strict", level)).won;
    expect([await won("beginner"), await won(deal.difficulty), await won(null)]).toEqual([1, 0, 1]);
  });
});
