// Mixed load with the heaviest requests in it, on each database. `npm run bench` runs this only when it is named.
// Each round has three spells: steady play alone, the same with heavy requests, and everything as fast as it is answered.
// After the rounds comes the trial of fairness, which SOAK_ROUNDS=0 runs alone.
import { randomInt } from "node:crypto";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { addDays, utcDate } from "@/lib/api/calendar";
import { fairness } from "./load/fairness";
import { hoard, largeSaves } from "./load/heavy";
import { type Call, callsOn, fire, send } from "./load/traffic";
import { cookieOf, ON_EACH_DATABASE, populate, withPostgres, type World } from "./load/world";
import { atMost, mean, quantile, rounded, target } from "./solver/measure";

const ROUNDS = Number(process.env.SOAK_ROUNDS ?? 10);
const SPELL_SECONDS = 10;
const PLAYERS = 4;
const PLAYERS_PAUSE_MS = 80;
const LIMIT_MB = 600;
/** How far the last third's mean memory may lie above that of the third before, and still count as level. */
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

/** A body that comes a byte a second, until the site's deadline. */
function trickle(url: string): Promise<number> {
  return new Promise((resolve) => {
    const sending = request(`${url}/api/verify`, { method: "POST" }, (response) =>
      resolve(response.resume().statusCode!),
    );
    const drip = setInterval(() => sending.write(" "), 1000);
    sending.on("error", () => resolve(0)).on("close", () => clearInterval(drip));
  });
}

/** Each kind of heavy request has a sender of its own, which pauses between one and the next. */
async function heavyRequests(world: World) {
  const { site } = world;
  const [hoarder, cookie] = [await hoard(world, 900), cookieOf(site, 1)];
  const image = "x".repeat(500_000);
  let undealt = addDays(utcDate(Date.now()), -2);
  const many = (count: number, call: Call): Call[] => Array(count).fill(call);
  const oneMove = largeSaves(cookie);
  return [
    { pauseMs: 500, status: 200, next: () => [oneMove()] },
    { pauseMs: 5000, status: 200, next: () => [largeSaves(cookie)()] },
    { pauseMs: 5000, status: 200, next: () => [{ path: "/api/games", cookie: hoarder }] },
    { pauseMs: 5000, status: 200, next: () => [{ path: "/api/me/export", cookie: hoarder }] },
    {
      pauseMs: 5000,
      status: 200,
      next: () => many(20, { path: `/api/daily?date=${(undealt = addDays(undealt, -1))}` }),
    },
    {
      pauseMs: 1000,
      status: 400,
      next: () => many(1, { method: "POST", path: "/api/auth/update-user", cookie, body: { image } }),
    },
  ];
}

async function soak(database: string, world: World) {
  const { url } = world.site;
  const calls = callsOn(world);
  const deck = Object.entries(MIX).flatMap(([name, share]) => Array(share).fill(calls[name as keyof typeof MIX]));
  const heavy = await heavyRequests(world);
  const [quietSaves, busySaves, memory, trickles] = [[], [], [], []] as [
    number[],
    number[],
    number[],
    Promise<number>[],
  ];
  let [answered, errors] = [0, 0];

  async function ask(call: Call, expected = 200) {
    const { status, ms } = await send(url, call);
    if (status === expected) answered += 1;
    else console.log(`error ${++errors}: ${call.path} answered ${status}`);
    return ms;
  }

  async function repeat(until: number, pauseMs: number, work: () => Promise<unknown>) {
    // Uneven, so that senders do not fall into step.
    const pause = () => sleep(Math.max(0, Math.min(randomInt(2 * pauseMs), until - Date.now())));
    for (await pause(); Date.now() < until; await pause()) await work();
  }

  const play = (until: number, saves: number[]) =>
    Array.from({ length: PLAYERS }, () =>
      repeat(until, PLAYERS_PAUSE_MS, async () => {
        const next = deck[randomInt(deck.length)];
        const ms = await ask(next());
        if (next === calls.save) saves.push(ms);
      }),
    );
  const weighDown = (until: number) =>
    heavy.map(({ pauseMs, status, next }) =>
      repeat(until, pauseMs, () => Promise.all(next().map((call) => ask(call, status)))),
    );

  async function flatOut() {
    const slice = await fire(url, () => deck[randomInt(deck.length)](), SPELL_SECONDS);
    answered += slice.answered;
    errors += slice.errors;
  }

  async function noteMemory() {
    const metrics = await (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${TOKEN}` } })).text();
    memory.push(Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)![1]) / 1e6);
  }

  // Warms the compiler, which would otherwise slow the first quiet spell.
  await flatOut();
  const watching = setInterval(noteMemory, 1000);
  const spells = (count: number) => Date.now() + count * SPELL_SECONDS * 1000;
  for (let round = 1; round <= ROUNDS; round++) {
    await Promise.all(play(spells(1), quietSaves));
    trickles.push(trickle(url));
    await Promise.all([...weighDown(spells(2)), Promise.all(play(spells(1), busySaves)).then(flatOut)]);
    console.log(`${database}, round ${round}: ${answered} answers, ${errors} errors, ${Math.round(memory.at(-1)!)} MB`);
  }
  clearInterval(watching);
  errors += (await Promise.all(trickles)).filter((status) => status !== 408).length;

  const [quiet, busy] = [quietSaves, busySaves].map((times) => quantile(times, 0.95));
  const third = Math.floor(memory.length / 3);
  const [before, last] = [memory.slice(-2 * third, -third), memory.slice(-third)].map(mean).map(Math.round);
  target(`${database}: ${errors} errors in ${answered} answers`, errors === 0);
  atMost(
    `${database}: ordinary saves' 95th percentile, ${rounded(busy)} ms against ${rounded(quiet)} ms`,
    busy / quiet,
    " times",
    3,
  );
  atMost(`${database}: peak memory`, Math.max(...memory), " MB", LIMIT_MB);
  target(`${database}: memory is level, at ${before} MB and then ${last} MB`, last <= before * LEVEL);
}

await withPostgres(async (start) => {
  for (const [database, settings] of Object.entries(ON_EACH_DATABASE)) {
    if (database !== (process.env.SOAK_DATABASE ?? database)) continue;
    const site = await start({ ...settings, GOLF_METRICS_TOKEN: TOKEN });
    if (ROUNDS > 0) await soak(database, await populate(site, { games: 100_000, poolSize: 1000 }));
    else await site.settled();
    await fairness(database, site);
    await site.stop();
  }
});
