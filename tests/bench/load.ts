// Each route's throughput as a share of an empty route's, at two sizes. Short slices take turns and
// medians are compared, so that whatever else the machine is doing falls on all alike.
import { callsOn, fire } from "./load/traffic";
import { populate, withPostgres } from "./load/world";
import { quantile, target } from "./solver/measure";

const ROUNDS = 15;
const SLICE_SECONDS = 1;
/** Counted in requests, since that is what the compiler goes by. */
const WARM_UP_REQUESTS = 1500;
const LEAST_SHARES = { deal: 0.6, verify: 0.7, save: 0.2, firstSave: 0.2 };
const MEASURED = ["deal", "verify", "health", "save", "firstSave"] as const;
const SIZES = [
  { games: 100_000, poolSize: 1000 },
  { games: 1_000_000, poolSize: 10_000 },
];

const median = (values: number[]) => quantile(values, 0.5);
const medianRatio = (these: number[], those: number[]) => median(these.map((rate, round) => rate / those[round]));
const percent = (share: number) => `${Math.round(100 * share)}%`;

await withPostgres(async (start) => {
  const worlds = [];
  for (const size of SIZES) {
    const world = await populate(await start(), size);
    const rates = Object.fromEntries(MEASURED.map((name) => [name, [] as number[]]));
    worlds.push({ ...world, calls: callsOn(world), rates });
  }

  let errors = 0;
  for (const { site, calls } of worlds) {
    for (const name of MEASURED) {
      for (let sent = 0; sent < WARM_UP_REQUESTS;) {
        const slice = await fire(site.url, calls[name], SLICE_SECONDS);
        errors += slice.errors;
        sent += slice.answered + slice.errors;
      }
    }
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of MEASURED) {
      for (const { site, calls, rates } of round % 2 ? worlds : worlds.toReversed()) {
        const slice = await fire(site.url, calls[name], SLICE_SECONDS);
        errors += slice.errors;
        rates[name].push(slice.perSecond);
      }
    }
  }

  const [small, large] = worlds.map(({ rates }) => rates);
  console.table(
    Object.fromEntries(
      MEASURED.map((name) => [
        name,
        {
          "a second, 100,000 games": Math.round(median(small[name])),
          "1,000,000 games": Math.round(median(large[name])),
        },
      ]),
    ),
  );
  for (const [name, least] of Object.entries(LEAST_SHARES)) {
    const share = medianRatio(small[name], small.health);
    target(`${name}: ${percent(share)} of health (at least ${percent(least)})`, share >= least);
    const kept = medianRatio(large[name], small[name]);
    target(`${name}: ${percent(kept)} as fast with ten times the data (at least 80%)`, kept >= 0.8);
  }
  target(`${errors} errors`, errors === 0);
  const [{ bytes }] = await worlds[1].site.sql("SELECT pg_total_relation_size('games') / count(*) AS bytes FROM games");
  console.log(`A game takes ${bytes} bytes, with its indexes.`);
});
