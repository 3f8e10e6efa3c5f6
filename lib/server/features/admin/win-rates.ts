import type { Rates, WinRates } from "../../../api/usage";
import { LEVELS } from "../../../engine/deal";
import type { Rules } from "../../../engine/rules";
import { SEEN_BEFORE } from "../games/seen-before";
import type { Player } from "../players/identify";
import type { DealRates } from "../solving/reference-rates";
import type { Solving } from "../solving/solver";
import { requireAdmin } from "./role";
import { usageWindow } from "./usage-window";

const LATEST_GAMES = 2000;
/** Small enough that a hint on the server never waits long behind it. */
const DEALS_PER_TASK = 40;
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];

type Played = Omit<Rates, "reference"> & { layout: string };

async function rated<Deal extends Played>(
  { solver }: Solving,
  rules: Rules,
  deals: Deal[],
): Promise<(Deal & DealRates)[]> {
  const rates: DealRates[] = [];
  while (rates.length < deals.length) {
    const layouts = deals.slice(rates.length, rates.length + DEALS_PER_TASK).map(({ layout }) => layout);
    rates.push(...(await solver.run("referenceRates", rules, layouts)));
  }
  return deals.map((deal, index) => ({ ...deal, ...rates[index] }));
}

/** A deal weighs as much for the reference players as it did for people. Gives nothing for no deals. */
function total(deals: Rates[]): Rates[] {
  const sum = (part: (deal: Rates) => number): number => deals.reduce((all, deal) => all + part(deal), 0);
  const games = sum((deal) => deal.games);
  const mean = (player: keyof Rates["reference"]): number => sum((deal) => deal.games * deal.reference[player]) / games;
  const reference = {
    crowd: mean("crowd"),
    careless: mean("careless"),
    casual: mean("casual"),
    "longest-run": mean("longest-run"),
  };
  return games === 0
    ? []
    : [{ games, won: sum((deal) => deal.won), wonUnassisted: sum((deal) => deal.wonUnassisted), reference }];
}

export async function readWinRates(solving: Solving, admin: Player, rules: Rules): Promise<WinRates> {
  const { db } = solving;
  await requireAdmin(db, admin);
  const { from } = await usageWindow(db);
  const played = await db.$queryRaw<(Played & { weekday: number | null })[]>`
    WITH ended AS NOT MATERIALIZED (
      SELECT * FROM games WHERE "createdAt" >= ${from}::timestamptz AND "startedAt" >= ${from}::timestamptz
        AND rules = ${rules}::"Rules" AND "endedAt" IS NOT NULL AND "copyOf" IS NULL AND NOT ${SEEN_BEFORE}
    )
    SELECT layout, extract(isodow FROM daily)::int AS weekday, count(*)::int AS games,
      count(*) FILTER (WHERE "firstScore" <= 0)::int AS won,
      count(*) FILTER (WHERE "firstScore" <= 0 AND NOT assisted)::int AS "wonUnassisted"
    FROM (
      (SELECT layout, daily, "firstScore", assisted FROM ended WHERE daily IS NULL ORDER BY "createdAt" DESC LIMIT ${LATEST_GAMES}::int)
      UNION ALL
      -- A late attempt may be at any daily of the past year, which would leave no bound on the deals to rate.
      SELECT layout, daily, "firstScore", assisted FROM ended
      WHERE daily >= (${from}::timestamptz AT TIME ZONE 'UTC')::date AND (SELECT true FROM attempts WHERE "gameId" = ended.id)
    ) chosen GROUP BY 1, 2`;
  const deals = await rated(solving, rules, played);
  return {
    levels: LEVELS.flatMap((level) =>
      total(deals.filter((deal) => deal.weekday === null && deal.level === level)).map((rates) => ({
        level,
        ...rates,
      })),
    ),
    weekdays: WEEKDAYS.flatMap((weekday) =>
      total(deals.filter((deal) => deal.weekday === weekday)).map((rates) => ({ weekday, ...rates })),
    ),
  };
}
