// Ten minutes of mixed load, as fast as the site takes it. `npm run bench` runs this only when it is named.
import { randomInt } from "node:crypto";
import { callsOn, fire } from "./load/traffic";
import { populate, withPostgres } from "./load/world";
import { mean, target } from "./solver/measure";

const MINUTES = 10;
const SAMPLES_A_MINUTE = 6;
const LIMIT_MB = 600;
/** How far the last three minutes' mean may lie above that of the three before, and still count as level. */
const LEVEL = 1.05;
const TOKEN = "a-token-for-the-soak";
const MIX = {
  save: 60,
  firstSave: 8,
  deal: 8,
  page: 4,
  session: 4,
  list: 4,
  verify: 3,
  leaderboard: 3,
  stats: 2,
  solve: 2,
  guest: 1,
  health: 1,
};

await withPostgres(async (start) => {
  const world = await populate(await start({ GOLF_METRICS_TOKEN: TOKEN }), { games: 100_000, poolSize: 1000 });
  const { url } = world.site;
  const calls = callsOn(world);
  const deck = Object.entries(MIX).flatMap(([name, share]) => Array(share).fill(calls[name as keyof typeof MIX]));

  async function residentMb() {
    const metrics = await (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${TOKEN}` } })).text();
    return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)![1]) / 1e6;
  }

  const memory: number[] = [];
  let [answered, errors] = [0, 0];
  for (let sample = 1; sample <= MINUTES * SAMPLES_A_MINUTE; sample++) {
    const slice = await fire(url, () => deck[randomInt(deck.length)](), 60 / SAMPLES_A_MINUTE);
    answered += slice.answered;
    errors += slice.errors;
    memory.push(await residentMb());
    if (sample % SAMPLES_A_MINUTE === 0)
      console.log(
        `minute ${sample / SAMPLES_A_MINUTE}: ${answered} answers, ${errors} errors, ${Math.round(memory[sample - 1])} MB`,
      );
  }

  const span = 3 * SAMPLES_A_MINUTE;
  const [before, last, peak] = [
    mean(memory.slice(-2 * span, -span)),
    mean(memory.slice(-span)),
    Math.max(...memory),
  ].map(Math.round);
  target(`${errors} errors in ${answered} answers, ${Math.round(answered / MINUTES / 60)} a second`, errors === 0);
  target(`memory peaked at ${peak} MB (under ${LIMIT_MB})`, peak < LIMIT_MB);
  target(`memory is level: ${before} MB in minutes 5 to 7, ${last} MB in minutes 8 to 10`, last <= before * LEVEL);
});
