// How long a bystander waits while one caller takes all that the allowances give, counted in reviews.
import { setTimeout as sleep } from "node:timers/promises";
import { addDays, utcDate } from "@/lib/api/calendar";
import type { TestSite } from "../../support/site";
import { guest, type Visitor } from "../../support/visitor";
import { atMost, mean, rounded, target } from "../solver/measure";
import { type Call, send } from "./traffic";
import { deal, winningLine } from "./world";

const SPELL_MS = 8000;
const MOST_REVIEWS = 5;
const REVIEW: Call = { method: "POST", path: "/api/review", body: { ...deal, moves: winningLine } };

async function lobby(host: Visitor, bots: string[]) {
  const { id } = (await host.post("/api/matches", { holes: 9, rules: "strict" })).body;
  for (const bot of bots) await host.post(`/api/matches/${id}/seats`, { bot });
  return { id, start: () => host.post(`/api/matches/${id}/start`), leave: () => host.post(`/api/matches/${id}/leave`) };
}

/** Each keeps up its load for as long as `isOn` says. */
function hogsOf({ url }: TestSite, hog: Visitor): Record<string, (isOn: () => boolean) => Promise<unknown>> {
  const flood = (atOnce: number, next: () => Call) => (isOn: () => boolean) =>
    Promise.all(
      Array.from({ length: atOnce }, async () => {
        while (isOn()) if ((await send(url, next())).status !== 200) await sleep(1000);
      }),
    );
  let asked = 0;
  const pastDaily = () => {
    const date = addDays(utcDate(Date.now()), -2 - Math.floor((asked % 1080) / 3));
    return { path: `/api/daily?date=${date}&rules=${["strict", "queens", "wrap"][asked++ % 3]}` };
  };
  return {
    "120 reviews": flood(120, () => REVIEW),
    "140 past dailies": flood(140, pastDaily),
    "a rare puzzle theme": flood(1, () => ({
      path: "/api/puzzles/next?rules=wrap&theme=kept-link",
      cookie: hog.cookie(),
    })),
    async "20 matches of seven caddies"(isOn) {
      const matches = [];
      while (matches.length < 20) matches.push(await lobby(hog, Array(7).fill("caddie")));
      for (const { start } of matches) await start();
      while (isOn()) await sleep(100);
      for (const { leave } of matches) await leave();
    },
  };
}

export async function fairness(database: string, site: TestSite) {
  const [hog, bystander] = [await guest(site), await guest(site)];
  const reviews = [];
  while (reviews.length < 15) reviews.push((await send(site.url, REVIEW)).ms);
  const reviewMs = mean(reviews.slice(5));

  for (const [name, load] of Object.entries(hogsOf(site, hog))) {
    const waits = { "match start": [0], "numbered deal": [0], "bot move": [] as number[] };
    let refused = 0;
    const until = Date.now() + SPELL_MS;
    const isOn = () => Date.now() < until;
    async function time(into: number[], ask: () => Promise<{ status: number }>) {
      const started = performance.now();
      if ((await ask()).status !== 200) refused += 1;
      into.push(performance.now() - started);
    }
    async function startAndDeal() {
      for (; isOn(); await sleep(200)) {
        const { start, leave } = await lobby(bystander, ["casual"]);
        await time(waits["match start"], start);
        await leave();
        await time(waits["numbered deal"], () => bystander.get(`/api/deals/${Date.now()}`));
      }
    }
    async function watchBot() {
      const { id, start, leave } = await lobby(bystander, ["caddie"]);
      await start();
      const bot = `SELECT "dueAt" FROM match_seats WHERE "matchId" = $1 AND bot IS NOT NULL`;
      const dueAt = async () => Number((await site.sql(bot, [id]))[0].dueAt);
      while (isOn()) {
        const due = await dueAt();
        await sleep(Math.max(0, due - Date.now()));
        while ((await dueAt()) === due) await sleep(20);
        waits["bot move"].push(Date.now() - due);
      }
      await leave();
    }
    await Promise.all([load(isOn), startAndDeal(), watchBot()]);
    target(`${database}, beside ${name}: ${refused} of a bystander's requests refused`, refused === 0);
    for (const [what, times] of Object.entries(waits)) {
      const label = `${database}, beside ${name}: the longest ${what}, ${rounded(Math.max(...times))} ms`;
      atMost(label, Math.max(...times) / reviewMs, " reviews", MOST_REVIEWS);
    }
  }
}
