// `npm run pin -- release-N`: records what the built checkout does and stores, for later commits to be held to.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PASSWORD } from "../support/admin";
import { ask, fixturePath, flagsOf, migrationHashes, restoreRelease, runPinned } from "../support/releases/release";
import { CHECKOUT, runGolf, siteSettings, startSite } from "../support/site";
import { visitor } from "../support/visitor";
import { recordBrowsers } from "./browsers";
import { DATES, DAYS, ok, playersOn } from "./players";
import { questions, siteRuns, solverRuns } from "./questions";

const SECRET = "the-secret-of-a-pinned-test-site-4Tq9Xv2Lm7";

const [release = ""] = process.argv.slice(2);
if (!/^release-\d+$/.test(release) || existsSync(fixturePath(release, ""))) {
  console.error("Name a release that is not yet pinned, as in: npm run pin -- release-2");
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
      await DAYS[day](players, env);
      if (date !== DATES.at(-1)) continue;
      write("browsers", await recordBrowsers(site.url, Date.now() + shift));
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

async function recordAnswers(cookies: Record<string, string>) {
  const site = await startSite(await restoreRelease(release, siteSettings()));
  try {
    const read = (path: string, as = "pat") => ok(visitor(site).send("GET", path, undefined, { cookie: cookies[as] }));
    write("openapi", await read("/api/openapi.json"));
    const { games } = await read("/api/games");
    const asked = questions({
      game: games.find(({ lines }) => lines.length > 1),
      rankedId: games.find(({ daily }) => daily === DATES[0]).id,
      samId: (await read("/api/auth/get-session", "sam")).user.id,
      layout: (await read("/api/deals/7")).layout,
    });
    const answers = await ask(site, cookies, asked);
    write(
      "answers",
      asked.map((question, index) => ({ ...question, answer: answers[index] })),
    );
  } finally {
    await site.remove();
  }
}

async function recordCommands() {
  const listed = (await runGolf(["--help"])).stdout.split("Commands:")[1].match(/(?<=^ {2})[a-z-]+/gm)!;
  const flags = {};
  for (const command of listed) if (command !== "help") flags[command] = await flagsOf(command);

  const env = await restoreRelease(release, siteSettings());
  const runs = [];
  for (const run of [...solverRuns((await runGolf(["deal", "7"])).stdout), ...siteRuns])
    runs.push({ ...run, result: await runPinned(run, env) });
  rmSync(env.GOLF_DATA_DIR!, { recursive: true });

  const table = readFileSync(join(CHECKOUT, "docs/operating.md"), "utf8").split("## Settings")[1].split("\n## ")[0];
  const settings = table.match(/^\|[^|]+/gm)!.flatMap((cell) => cell.match(/(?<=`)[A-Z_]+(?=`)/g) ?? []);
  write("command-line", { flags, settings, runs });
}

write("migrations", migrationHashes());
const cookies = await recordStoredData();
write("cookies", cookies);
await recordAnswers(cookies);
await recordCommands();
console.log(`Pinned ${CHECKOUT} in ${fixturePath(release, "")}.`);
