// `npm run pin -- release-N`: records what the built checkout stores, which every later build must open.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PASSWORD } from "../support/admin";
import { fixturePath, migrationHashes } from "../support/releases/release";
import { CHECKOUT, type Env, runGolf, siteSettings, startSite } from "../support/site";
import { visitor } from "../support/visitor";
import { recordBrowsers } from "./browsers";
import { lastDay, leaveMatchUnderWay, startClub } from "./friends";
import { DATES, firstDay, ok, type Players, playersOn, secondDay, thirdDay } from "./players";

const SECRET = "the-secret-of-a-pinned-test-site-4Tq9Xv2Lm7";
const DAYS: ((players: Players, env: Env) => Promise<void>)[][] = [
  [firstDay],
  [startClub, secondDay],
  [thirdDay],
  [lastDay],
];

const [release = ""] = process.argv.slice(2);
if (!/^release-\d+$/.test(release) || existsSync(fixturePath(release, ""))) {
  console.error("Name a release that is not yet pinned, as in: npm run pin -- release-3");
  process.exit(2);
}
mkdirSync(fixturePath(release, ""));
const write = (name: string, value: unknown) =>
  writeFileSync(fixturePath(release, `${name}.json`), `${JSON.stringify(value, null, 1)}\n`);

/** Runs a site on each of the dates, and keeps what it and its players' browsers hold at the end. */
async function recordStoredData() {
  const settings = siteSettings({ GOLF_SECRET: SECRET });
  const folder = settings.GOLF_DATA_DIR!;
  const address = { url: "" };
  const players = playersOn(address);
  for (const [day, date] of DATES.entries()) {
    const shift = Date.parse(`${date}T12:00Z`) - Date.now();
    const NODE_OPTIONS = `--import=${pathToFileURL("tests/support/shifted-clock.mjs")}`;
    const env = { ...settings, NODE_OPTIONS, CLOCK_SHIFT_MS: String(shift) };
    const site = await startSite(env);
    try {
      address.url = site.url;
      await site.settled();
      for (const live of DAYS[day]) await live(players, env);
      if (date !== DATES.at(-1)) continue;
      write("browsers", await recordBrowsers(site.url, Date.now() + shift));
      write("openapi", await ok(visitor(site).get("/api/openapi.json")));
      await leaveMatchUnderWay(players);
      await runGolf(["backup", fixturePath(release, "backup.jsonl.gz")], env);
      const versionFile = readdirSync(folder)
        .map((name) => `${name}/PG_VERSION`)
        .find((path) => existsSync(join(folder, path)))!;
      const dataFolder = { [versionFile]: readFileSync(join(folder, versionFile), "utf8") };
      write("site", { secret: SECRET, password: PASSWORD, backedUpAt: new Date(Date.now() + shift), dataFolder });
    } finally {
      await site.stop();
    }
  }
  rmSync(folder, { recursive: true });
  return Object.fromEntries(Object.entries(players).map(([name, player]) => [name, player.cookie()]));
}

write("migrations", migrationHashes());
write("cookies", await recordStoredData());
console.log(`Pinned ${CHECKOUT} in ${fixturePath(release, "")}.`);
