import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { parseLayout } from "@/lib/engine/layout";
import { resultOf } from "@/lib/engine/result";
import { holesOf } from "@/lib/engine/tour/holes";
import { countGamesFrom } from "@/lib/server/features/stats/fresh-start";
import { readBests } from "@/lib/server/features/stats/personal-bests";
import { readTour, readTourMedals } from "@/lib/server/features/tour/read-tour";
import { describeDeal } from "@/lib/solver/describe-deal";
import { DATABASES } from "../support/databases";
import { bestRoute, losingLine, plainWin } from "../support/routes";
import { absorb, dailyOn, suiteServices } from "../support/suite-services";
import { createPlayer, saveBody } from "../support/use-cases";

test("the Tour's deals are as the solver describes them", () => {
  const { courses } = readTour("queens");
  expect(courses.map(({ holes }) => holes.length)).toEqual(Array(9).fill(9));
  for (const {
    holes: [deal],
  } of courses)
    expect(deal).toEqual(describeDeal("queens", parseLayout(deal.layout), null));
});

describe.each(DATABASES)("progress on the %s database", (database) => {
  const services = suiteServices(database);
  const holes = holesOf("strict");

  async function save(player, { rules, layout }, line: string, id: string = randomUUID()) {
    await saveBody(services.db, player, id, { rules, layout, lines: [line] });
    return id;
  }
  const medalsOf = async (player, except?: string) =>
    (await readTourMedals(services, player, "strict", except)).courses.flatMap(({ medals }) => medals);

  test("a hole has the best medal of any game on it, which follows a guest and outlasts a fresh start", async () => {
    const [guest, account] = [await createPlayer(services.db), await createPlayer(services.db, "Ann")];
    await save(account, holes[0], plainWin(holes[0]));
    const gold = await save(guest, holes[0], `${losingLine(holes[0])}r${bestRoute(holes[0])}`);
    await save(guest, holes[0], losingLine(holes[0]));
    await save(guest, holes[1], `h${bestRoute(holes[1])}`);
    await save(guest, { ...holes[2], rules: "wrap" }, bestRoute(holes[2]));
    await save(guest, holes[3], "d");
    await save(account, holes[80], plainWin(holes[80]));
    expect((await medalsOf(account)).slice(0, 2)).toEqual(["silver", null]);

    await absorb(services, guest, account);
    await countGamesFrom(services, account, new Date());
    expect(await medalsOf(account)).toEqual(["gold", "bronze", ...Array(78).fill(null), "silver"]);
    expect((await medalsOf(account, gold))[0]).toBe("silver");
  });

  test("bests can leave a game out, and cover games that were stored without their longest run", async () => {
    const player = await createPlayer(services.db);
    const [hole, line] = [holes[5], bestRoute(holes[5])];
    const { longestRun } = resultOf({ ...hole, lines: [line], conceded: null });
    expect(longestRun).toBe(Math.max(...line.split("d").map(({ length }) => length)));
    await save(player, hole, "d".repeat(16));
    const id = await save(player, hole, line.slice(0, 3));
    await save(player, hole, line, id);
    const bests = { ended: 1, bestScore: hole.best, longestRun, hasWon: true, hasGold: true, latestWins: [{ id }] };
    expect(await readBests(services, player, "strict")).toMatchObject(bests);
    expect(await readBests(services, player, "strict", id)).toMatchObject({
      ended: 0,
      longestRun: 0,
      hasWon: false,
      hasGold: false,
      latestWins: [],
    });
    expect(await readBests(services, player, "wrap")).toMatchObject({
      ended: 0,
      bestScore: null,
      hasWon: true,
      hasGold: true,
    });

    await services.db.game.updateMany({ where: { userId: player.id }, data: { longestRun: null } });
    expect(await readBests(services, player, "strict")).toMatchObject(bests);
    await countGamesFrom(services, player, new Date(Date.now() + 1000));
    expect(await readBests(services, player, "strict")).toMatchObject({
      ended: 0,
      bestScore: null,
      longestRun: 0,
      hasWon: true,
    });
  });

  test("a daily's best score is a gold too, unless it had help", async () => {
    const [player, daily] = [await createPlayer(services.db), await dailyOn(services, "2027-01-04")];
    await daily.save(player, `h${daily.win}`);
    expect((await readBests(services, player, "strict")).hasGold).toBe(false);
    await daily.save(player, daily.win);
    expect((await readBests(services, player, "strict")).hasGold).toBe(true);
  });
});
