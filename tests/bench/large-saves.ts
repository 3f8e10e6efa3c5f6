// A one-move save to a game at the limits, against an ordinary one. They take turns, one at a time.
import { largeSaves } from "./load/heavy";
import { callsOn, send } from "./load/traffic";
import { cookieOf, ON_EACH_DATABASE, populate, withPostgres } from "./load/world";
import { atMost, quantile, rounded } from "./solver/measure";

const WARM_UP = 50;
const SAMPLES = 150;

await withPostgres(async (start) => {
  for (const [database, settings] of Object.entries(ON_EACH_DATABASE)) {
    const world = await populate(await start(settings), { games: 1000, poolSize: 9 });
    const kinds = [callsOn(world).save, largeSaves(cookieOf(world.site, 0))].map((next) => ({
      next,
      times: [] as number[],
    }));
    for (let sample = -WARM_UP; sample < SAMPLES; sample++) {
      for (const { next, times } of kinds) {
        const { status, ms } = await send(world.site.url, next());
        if (status !== 200) throw new Error(`A save answered ${status}.`);
        if (sample >= 0) times.push(ms);
      }
    }
    const [ordinary, large] = kinds.map(({ times }) => quantile(times, 0.5));
    atMost(`${database}, medians of ${rounded(large)} ms and ${rounded(ordinary)} ms`, large / ordinary, " times", 5);
    await world.site.stop();
  }
});
