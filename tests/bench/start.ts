// How long a built site takes to start on the embedded database, the first time and later.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { themesUnder } from "@/lib/engine/reason";
import { RULE_SETS } from "@/lib/engine/rules";
import { siteSettings, startSite } from "../support/site";
import { guest, visitor } from "../support/visitor";
import { atMost, rounded, target } from "./solver/measure";

const env = siteSettings({ GOLF_POOL_SIZE: undefined });
let began = performance.now();
const seconds = () => (performance.now() - began) / 1000;

const first = await startSite(env);
const player = await guest(first);
await player.get("/");
const { body: deal } = await player.get("/api/deals/random?difficulty=easy");
const { status } = await player.put(`/api/games/${randomUUID()}`, { ...deal, lines: ["d"] });
if (status !== 200) throw new Error(`The first save answered ${status}.`);
atMost("First start, until a move is saved", seconds(), " s", 20);

while ((await first.sql("SELECT 1 FROM pools WHERE size = 1000")).length < 3) await sleep(250);
atMost("First start, until the pools are full", seconds(), " s", 90);
const mined = `SELECT rules, count(*)::int AS held, count(*) FILTER (WHERE NOT "isLongest")::int AS shorter,
  count(DISTINCT theme)::int AS themes FROM puzzles GROUP BY 1 HAVING count(*) >= 1000 ORDER BY 1`;
while ((await first.sql(mined)).length < 3 && seconds() < 300) await sleep(250);
console.log(`First start, until the puzzles are mined: ${rounded(seconds())} s`);
const stores = await first.sql(mined);
for (const rules of RULE_SETS) {
  const { held = 0, shorter = 0, themes = 0 } = stores.find((store) => store.rules === rules) ?? {};
  target(
    `${rules} has ${held} puzzles (at least 1000) on ${themes} themes (all), and ${shorter} are not the longest run (a third)`,
    held >= 1000 && shorter * 3 >= held && themes === themesUnder(rules).length,
  );
}
await first.stop();

began = performance.now();
const later = await startSite(env);
await Promise.all(["/", "/api/deals/random"].map(visitor(later).get));
atMost("Later start, until the table and a deal are served", seconds(), " s", 5);
await later.remove();
