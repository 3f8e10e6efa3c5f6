import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { deals } from "@/lib/api/deals";
import { completePools, startPools } from "@/lib/server/features/deals/fill-pool";
import { pickDeal } from "@/lib/server/features/deals/pick-deal";
import { regradeGames } from "@/lib/server/features/stats/grade-games";
import { readStats } from "@/lib/server/features/stats/player-stats";
import { USUAL_DATABASES } from "../support/databases";
import { bestRoute } from "../support/routes";
import { suiteServices } from "../support/suite-services";
import { createPlayer, saveBody } from "../support/use-cases";

describe.each(USUAL_DATABASES)("dealing on the %s database", (database) => {
  const services = suiteServices(database);
  const pick = (player, query) =>
    pickDeal(services, player?.id ?? null, deals.random.query.parse({ rules: "wrap", ...query }));
  async function playNext(player, difficulty?: string) {
    const deal = await pick(player, { difficulty });
    await saveBody(services.db, player, randomUUID(), { ...deal, lines: ["d"] });
    return deal.layout;
  }

  beforeAll(() => startPools(services, 9).then(() => completePools(services, 9, () => {})));

  test("a player gets every shuffle before any comes again, and one that is excepted comes last", async () => {
    const player = await createPlayer(services.db);
    const layouts = new Set<string>();
    for (let game = 0; game < 9; game++) layouts.add(await playNext(player));
    expect(layouts.size).toBe(9);

    const [left, ...excepted] = layouts;
    for (const asker of [player, null]) expect((await pick(asker, { except: excepted.join() })).layout).toBe(left);
    expect(layouts).toContain((await pick(player, { except: [...layouts].join() })).layout);
  });

  test("a level's last unplayed deal is found, and then the last that is not excepted", async () => {
    const player = await createPlayer(services.db);
    const first = await playNext(player, "medium");
    const game = await services.db.game.findFirstOrThrow({ where: { userId: player.id } });
    const where = { rules: "wrap", level: "medium", layout: { not: first } } as const;
    const [left, ...others] = await services.db.builtDeal.findMany({ where });
    await services.db.game.createMany({ data: others.map(({ layout }) => ({ ...game, layout, id: randomUUID() })) });

    expect((await pick(player, { difficulty: "medium" })).layout).toBe(left.layout);
    expect((await pick(player, { difficulty: "medium", except: left.layout })).layout).not.toBe(left.layout);
    expect(await services.db.builtDeal.count({ where })).toBe(299);
  });

  test("a level that is short builds a new deal for each who asks", async () => {
    const where = { rules: "wrap", level: "hard" } as const;
    await services.db.builtDeal.deleteMany({ where });
    const { layout, difficulty } = await pick(null, { difficulty: "hard" });
    expect([difficulty, await services.db.builtDeal.findMany({ where })]).toMatchObject(["hard", [{ layout }]]);
  });

  test("a shuffle that waits for its new grade is dealt with it", async () => {
    await services.db.poolDeal.updateMany({ where: { rules: "queens" }, data: { difficulty: null } });
    expect((await pick(null, { rules: "queens" })).difficulty).toMatch(/easy|medium|hard/);
  });

  test("a stale grade is mended when statistics are asked for, or else in the background", async () => {
    const [asker, other] = [await createPlayer(services.db), await createPlayer(services.db)];
    for (const player of [asker, other]) await playNext(player, "medium");
    const where = { userId: { in: [asker.id, other.id] } };
    await services.db.game.updateMany({ where, data: { best: -1, difficulty: "hard", staleGrade: true } });
    expect(await readStats(services, asker, "wrap", "medium")).toMatchObject({ played: 1, ungraded: 0 });
    await regradeGames(services, new AbortController().signal);
    const graded = { difficulty: "medium", staleGrade: false };
    expect(await services.db.game.findMany({ where })).toMatchObject([graded, graded]);
  });

  test("statistics count a beginner game at that level alone, though its deal has left the pool", async () => {
    const player = await createPlayer(services.db);
    const deal = await pick(player, { rules: "strict", difficulty: "beginner" });
    await services.db.builtDeal.deleteMany();
    await saveBody(services.db, player, randomUUID(), { ...deal, lines: [bestRoute(deal)] });
    const won = async (level) => (await readStats(services, player, "strict", level)).won;
    expect([await won("beginner"), await won(deal.difficulty), await won(null)]).toEqual([1, 0, 1]);
  });
});
