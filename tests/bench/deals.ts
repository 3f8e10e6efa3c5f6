// The reference players on beginner deals, dailies and each level, all on games that the search never saw.
import { randomBytes } from "node:crypto";
import { BAND_NAMES, bandOf, BANDS } from "@/lib/api/band";
import { addDays } from "@/lib/api/calendar";
import { BEGINNER_POOL_SIZE } from "@/lib/api/limits";
import { rankOf } from "@/lib/engine/card";
import { DIFFICULTIES } from "@/lib/engine/deal";
import { COLUMN_CARDS, type Layout, parseLayout } from "@/lib/engine/layout";
import { startPosition } from "@/lib/engine/position";
import { RULE_SETS, type Rules } from "@/lib/engine/rules";
import { BEGINNER_WIN_RATE, buildBeginnerDeal, buildFairDeal, stackedNeighbours } from "@/lib/solver/build-deal";
import { play } from "@/lib/solver/caddie";
import { findDeals } from "@/lib/solver/find-deals";
import { type Form, formOn, type ReferencePlayer, SIGHT } from "@/lib/solver/reference-players";
import { atMost, machine, mean, target, timed } from "./solver/measure";

const PLAYERS = Object.keys(SIGHT) as ReferencePlayer[];
const WEEKS = 8;
const A_MONDAY = "2027-01-04";
const JUDGED_GAMES = 4000;
const DAILY_GAMES = 20_000;
const OTHER_GAMES = 200;
const SHUFFLES_PER_LEVEL = 100;
const DAILY_LIMIT_MS = 1000;

const seed = () => [...randomBytes(8)];
const fresh = (rules: Rules, layout: Layout, player: ReferencePlayer, games: number): Form =>
  formOn(rules, layout, player, games, (limit) => Math.floor(Math.random() * limit));
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const range = (shares: number[]) => `${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}`;

const winRates = (rules: Rules, layouts: Layout[]) =>
  Object.fromEntries(
    PLAYERS.map((player) => [
      player,
      percent(mean(layouts.map((layout) => fresh(rules, layout, player, OTHER_GAMES).winRate))),
    ]),
  );

const kingsInColumns = (layout: Layout) => layout.slice(0, COLUMN_CARDS).filter((card) => rankOf(card) === 12).length;

const looks = (rules: Rules, layouts: Layout[]) => ({
  choices: mean(layouts.map((layout) => fresh(rules, layout, "careless", OTHER_GAMES).choices)).toFixed(1),
  "stacked neighbours": mean(layouts.map(stackedNeighbours)).toFixed(1),
  "kings in columns": mean(layouts.map(kingsInColumns)).toFixed(1),
});

function measureLevels(rules: Rules) {
  const built = Array.from({ length: BEGINNER_POOL_SIZE }, () => timed(() => buildBeginnerDeal(rules, seed())));
  const beginners = built.map(({ result }) => parseLayout(result.layout));
  const rates = beginners.map((layout) => fresh(rules, layout, "careless", JUDGED_GAMES).winRate);
  const ms = mean(built.map(({ ms }) => ms)).toFixed(0);
  console.log(`\n${rules}: a beginner deal is built in ${ms} ms`);
  target(
    `The careless player wins ${range(rates)} on ${rates.length} beginner deals (at least ${percent(BEGINNER_WIN_RATE)})`,
    Math.min(...rates) >= BEGINNER_WIN_RATE,
  );

  const wanted = { easy: SHUFFLES_PER_LEVEL, medium: SHUFFLES_PER_LEVEL, hard: SHUFFLES_PER_LEVEL };
  const shuffles = findDeals({ rules, wanted, firstNumber: 1_000_000_000n });
  const levels = DIFFICULTIES.map((level) => ({
    level,
    layouts: shuffles.filter(({ difficulty }) => difficulty === level).map(({ layout }) => parseLayout(layout)),
  }));
  console.table(
    Object.fromEntries(
      [{ level: "beginner", layouts: beginners }, ...levels].map(({ level, layouts }) => [
        level,
        { ...winRates(rules, layouts), ...looks(rules, layouts) },
      ]),
    ),
  );
}

function measureDailies(rules: Rules) {
  const dailies = Array.from({ length: WEEKS * 7 }, (_, day) => {
    const band = bandOf(addDays(A_MONDAY, day));
    const { result, ms } = timed(() => buildFairDeal(rules, BANDS[band], seed()));
    const layout = parseLayout(result.layout);
    const rate = fresh(rules, layout, "casual", DAILY_GAMES).winRate;
    return { band, layout, rate, ms };
  });
  const inBand = dailies.filter(({ band, rate }) => rate >= BANDS[band].least && rate <= BANDS[band].most);
  const fair = dailies.filter(({ layout }) => play(startPosition(rules, layout)).score <= 0);
  target(`${inBand.length} of ${dailies.length} dailies lie in their bands`, inBand.length === dailies.length);
  target(`The caddie wins ${fair.length} of them`, fair.length === dailies.length);
  atMost("The slowest to deal", Math.max(...dailies.map(({ ms }) => ms)), " ms", DAILY_LIMIT_MS);
  const rows = BAND_NAMES.map((name) => {
    const own = dailies.filter(({ band }) => band === name);
    const times = own.map(({ ms }) => ms);
    const row = {
      ...winRates(
        rules,
        own.map(({ layout }) => layout),
      ),
      "casual, each deal": range(own.map(({ rate }) => rate)),
      "mean ms": Math.round(mean(times)),
      "worst ms": Math.round(Math.max(...times)),
    };
    return [name, row];
  });
  console.table(Object.fromEntries(rows));
}

console.log(machine);
for (const rules of RULE_SETS) {
  measureLevels(rules);
  measureDailies(rules);
}
