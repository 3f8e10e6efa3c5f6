import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { formatLayoutCode } from "@/lib/engine/layout-code";
import { readScorecards } from "@/lib/server/features/rounds/scorecards";
import { readStats } from "@/lib/server/features/stats/player-stats";
import { USUAL_DATABASES } from "../support/databases";
import { referenceDeals } from "../support/fixtures";
import { bestRoute } from "../support/routes";
import { suiteServices } from "../support/suite-services";
import { createPlayer, saveBody } from "../support/use-cases";

describe.each(USUAL_DATABASES)("rounds on the %s database", (database) => {
  const services = suiteServices(database);

  test("a round is scored from its logs, and its card is shown on the same course", async () => {
    const [player, friend] = [await createPlayer(services.db, "Ann"), await createPlayer(services.db)];
    const numbers = [1n, 2n, 3n, 4n, 1n, 2n, 3n, 4n, 1n];
    // The second and the last are given by their cards, as built deals are.
    const course = numbers
      .map((number, at) => (at % 7 === 1 ? formatLayoutCode(dealLayout(number)) : number))
      .join("-");
    const roundId = `${randomUUID().slice(0, -1)}0`;
    const holeSave = (hole: number, changes = {}) => {
      const deal = { rules: "wrap", layout: formatLayout(dealLayout(numbers[hole - 1])) } as const;
      const body = {
        ...deal,
        lines: [bestRoute(deal)],
        round: { id: roundId, hole, course },
        ...changes,
      };
      return saveBody(services.db, player, roundId.slice(0, -1) + hole, body);
    };
    for (let hole = 1; hole <= 8; hole++) await holeSave(hole);
    expect((await readStats(services, player, "wrap")).bestRound).toBeNull();

    await expect(holeSave(9, { lines: ["d"], conceded: "d4" })).rejects.toMatchObject({ code: "bad_request" });
    await expect(holeSave(9, { layout: referenceDeals[1].layout, lines: ["d"] })).rejects.toMatchObject({
      code: "deal_differs",
    });
    await holeSave(9, { lines: ["d4"], conceded: "d4" });
    await holeSave(9);

    expect(await readScorecards(services, friend, "wrap", course)).toEqual([
      { name: "Ann", isYou: false, scores: [-3, -7, -5, -6, -3, -7, -5, -6, 34] },
    ]);
    expect(await readScorecards(services, friend, "strict", course)).toEqual([]);
    expect((await readStats(services, player, "wrap")).bestRound).toBe(-8);
  });

  test("a game cannot be both a daily and a hole", async () => {
    const round = { id: `${randomUUID().slice(0, -1)}0`, hole: 1, course: "2-2-2-2-2-2-2-2-2" };
    const both = { rules: "wrap", layout: formatLayout(dealLayout(2n)), lines: [""], daily: "2030-05-01", round };
    await expect(
      saveBody(services.db, await createPlayer(services.db), `${round.id.slice(0, -1)}1`, both),
    ).rejects.toThrow("at most one of daily, round and match");
  });
});
