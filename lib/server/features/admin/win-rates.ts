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
/** A weekday has only four deals, so each needs more tries for as steady a figure. */
const TRIES = { level: 32, daily: 1000 };
/** The tries that each reference player makes in one task. A hint on the server may have to wait for it. */
const TRIES_PER_TASK = 4000;
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];

type Played = Omit<Rates, "reference"> & { layout: string };

async function rated<Deal extends Played>(
  { solver }: Solving,
  rules: Rules,
  deals: Deal[],
  tries: number,
): Promise<(Deal & DealRates)[]> {
  const rates: DealRates[] = [];
  while (rates.length < deals.length) {
    const layouts = deals.slice(rates.length, rates.length + TRIES_PER_TASK / tries).map(({ layout }) => layout);
    rates.push(...(await solver.run("referenceRates", rules, layouts, tries)));
  }
  return deals.map((deal, index) => ({ ...deal, ...rates[index] }));
}

/** A deal weighs as much for the reference players as it did for people. Gives nothing for no deals. */
function total(deals: Rates[]): Rates[] {
  const sum = (part: (deal: Rates) => number): number => deals.reduce((all, deal) => all + part(deal), 0);
  const games = sum((deal) => deal.games);
  const mean = (player: keyof Rates["reference"]): number => sum((deal) => deal.games * deal.reference[player]) / games;
  const reference = { careless: mean("careless"), casual: mean("casual"), "longest-run": mean("longest-run") };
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
  const ordinary = await rated(
    solving,
    rules,
    played.filter(({ weekday }) => weekday === null),
    TRIES.level,
  );
  const dailies = await rated(
    solving,
    rules,
    played.filter(({ weekday }) => weekday !== null),
    TRIES.daily,
  );
  return {
    levels: LEVELS.flatMap((level) =>
      total(ordinary.filter((deal) => deal.level === level)).map((rates) => ({ level, ...rates })),
    ),
    weekdays: WEEKDAYS.flatMap((weekday) =>
      total(dailies.filter((deal) => deal.weekday === weekday)).map((rates) => ({ weekday, ...rates })),
    ),
  };
}
