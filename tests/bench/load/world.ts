// A real site on a durable PostgreSQL, with rows put in by SQL: a million saves through the API would take an hour.
import { createHash, createHmac } from "node:crypto";
import { cpus } from "node:os";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { startPosition } from "@/lib/engine/position";
import { solve } from "@/lib/solver/solve";
import { createDatabase, query, startPostgres } from "../../support/postgres";
import { type Env, siteSettings, startSite, type TestSite } from "../../support/site";

export const GAMES_PER_PLAYER = 10;
export const deal = { rules: "wrap", layout: formatLayout(dealLayout(1n)) };
export const winningLine = solve(startPosition("wrap", dealLayout(1n))).route;
export const unfinishedLine = winningLine.slice(0, 30);

export const gameId = (game: number) =>
  createHash("md5")
    .update(`game${game}`)
    .digest("hex")
    .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");

export function cookieOf(site: TestSite, player: number) {
  const token = createHash("md5").update(`token${player}`).digest("hex");
  const signature = createHmac("sha256", site.env.GOLF_SECRET!).update(token).digest("base64");
  return `better-auth.session_token=${encodeURIComponent(`${token}.${signature}`)}`;
}

/** Game `n` belongs to player `n % players`, so that a player's rows lie far apart, as they do when made over time. */
export async function populate(site: TestSite, { games, poolSize }: { games: number; poolSize: number }) {
  const players = games / GAMES_PER_PLAYER;
  await site.settled();
  await site.sql(`
    INSERT INTO pool_deals SELECT rules, difficulty, s, number, layout, best
      FROM pool_deals, generate_series(0, ${poolSize - 1}) s WHERE slot = 0 ON CONFLICT DO NOTHING;
    INSERT INTO users (id, name, email, "updatedAt")
      SELECT md5('player' || n), 'Player ' || n, n || '@example.com', now() FROM generate_series(0, ${players - 1}) n;
    INSERT INTO sessions (id, token, "userId", "expiresAt", "updatedAt")
      SELECT md5('session' || n), md5('token' || n), md5('player' || n), now() + interval '365 days', now()
      FROM generate_series(0, ${players - 1}) n;
    SET LOCAL synchronous_commit = off; SET LOCAL session_replication_role = replica;
    INSERT INTO games (id, "userId", rules, layout, lines, "elapsedMs", "createdAt", "updatedAt", "playedAt", "startedAt", "cardsKey",
        status, "cardsLeft", "stockLeft", score, assisted, best, difficulty)
      SELECT md5('game' || n)::uuid, md5('player' || n % ${players}), 'wrap', '${deal.layout}', '{${unfinishedLine}}', 60000,
        at, at, at, at, md5('cards' || n)::uuid, 'playing', 12, 9, 12, false, -3, 'medium'
      FROM generate_series(0, ${games - 1}) n, LATERAL (SELECT now() - (${games} - n) * interval '1 second' AS at) time`);
  await site.sql("VACUUM ANALYZE");
  await site.sql("CHECKPOINT");
  return { site, games, players };
}

export type World = Awaited<ReturnType<typeof populate>>;

/** Settings that put a site on each database in turn. */
export const ON_EACH_DATABASE: Record<string, Env> = {
  PostgreSQL: {},
  embedded: { DATABASE_URL: undefined, GOLF_SECRET: "a-secret-for-benchmarks-9kLp4Zr8Tn1Bw6" },
};

/** Runs a benchmark that starts sites on one PostgreSQL, and clears them all away. */
export async function withPostgres(run: (start: (overrides?: Env) => Promise<TestSite>) => Promise<void>) {
  const postgres = await startPostgres({ durable: true });
  const sites: TestSite[] = [];
  try {
    const [{ server_version: version }] = await query(postgres.url, "SHOW server_version");
    console.log(
      `${cpus()[0].model.trim()}, ${cpus().length} cores, Node ${process.versions.node}, PostgreSQL ${version}`,
    );
    await run(async (overrides) => {
      sites.push(await startSite(siteSettings({ DATABASE_URL: await createDatabase(postgres.url), ...overrides })));
      return sites[sites.length - 1];
    });
  } finally {
    for (const site of sites) await site.remove();
    postgres.remove();
  }
}
