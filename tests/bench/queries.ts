// The two heaviest reads, one request at a time: a leaderboard of 100,000, and statistics over 10,000 games.
// Then the admin's charts, on the same million games.
import { cookieOf, populate, withPostgres } from "./load/world";
import { quantile, rounded, target } from "./solver/measure";

const RESULTS = 100_000;
const OWN_GAMES = 10_000;
const WARM_UP = 50;
const SAMPLES = 400;
const LIMIT_MS = 50;

await withPostgres(async (start) => {
  const { site, players } = await populate(await start(), { games: 1_000_000, poolSize: 1000 });
  const get = async (path: string) => (await fetch(site.url + path, { headers: { cookie: cookieOf(site, 0) } })).json();
  const { date } = await get("/api/daily?rules=wrap");
  await site.sql(`
    INSERT INTO attempts ("userId", rules, date, "gameId", "startedAt", state, score, log, "endedAt")
      SELECT md5('player' || n), 'wrap', '${date}', md5('game' || n)::uuid, now(), 'ranked', n % 23 - 4, repeat('d', 45),
        now() + n * interval '1 millisecond'
      FROM generate_series(0, ${RESULTS - 1}) n`);
  // Freed space first, so that the player's rows stay where they were: spread over the whole table.
  await site.sql(
    `DELETE FROM games WHERE id IN (SELECT md5('game' || (${players} + n * 90 + 1))::uuid FROM generate_series(0, ${OWN_GAMES - 1}) n)`,
  );
  await site.sql("VACUUM games");
  await site.sql(`
    UPDATE games SET "userId" = md5('player0'), score = n % 12 - 3, "cardsLeft" = greatest(0, n % 12 - 3),
      "firstScore" = n % 12 - 3, "finalScore" = n % 12 - 3, finished = true,
      status = CASE WHEN n % 12 <= 3 THEN 'won' ELSE 'lost' END::"Status"
    FROM generate_series(0, ${OWN_GAMES - 1}) n WHERE id = md5('game' || (${players} + n * 90 + 2))::uuid`);
  // The games are then left as autovacuum leaves them at worst, with one in fifty changed since it ran.
  await site.sql("VACUUM games");
  await site.sql(
    `UPDATE games SET "elapsedMs" = 70000 WHERE id IN (SELECT id FROM games TABLESAMPLE BERNOULLI (2) REPEATABLE (1))`,
  );
  await site.sql("ANALYZE");
  await site.sql("CHECKPOINT");

  const reads = [
    { path: `/api/daily/leaderboard?rules=wrap&date=${date}`, size: "players", least: RESULTS, times: [] as number[] },
    { path: "/api/me/stats?rules=wrap", size: "played", least: OWN_GAMES, times: [] as number[] },
  ];
  for (let sample = -WARM_UP; sample < SAMPLES; sample++) {
    for (const { path, size, least, times } of reads) {
      const started = performance.now();
      const answer = await get(path);
      if (sample >= 0) times.push(performance.now() - started);
      if (!(answer[size] >= least)) throw new Error(`${path} answered ${JSON.stringify(answer).slice(0, 200)}`);
    }
  }
  for (const { path, times } of reads) {
    const [median, slow] = [0.5, 0.95].map((share) => rounded(quantile(times, share)));
    target(
      `${path.split("?")[0]}: ${slow} ms at the 95th percentile (at most ${LIMIT_MS}), median ${median} ms`,
      slow <= LIMIT_MS,
    );
  }

  // The admin's charts read only the latest games, so they must cost less than one pass over all of them.
  await site.sql(`UPDATE users SET "isAdmin" = true WHERE id = md5('player0')`);
  await site.sql(`UPDATE games SET "firstScore" = 3, "endedAt" = now() WHERE "createdAt" > now() - interval '1 hour'`);
  const timed = async (work: () => Promise<unknown>) => {
    const started = performance.now();
    await work();
    return Math.round(performance.now() - started);
  };
  const wholeMs = await timed(() =>
    site.sql(`SELECT count(*) FROM (SELECT DISTINCT "userId", "createdAt"::date, lines FROM games) visits`),
  );
  for (const [path, list] of [
    ["/api/admin/usage", "days"],
    ["/api/admin/win-rates?rules=wrap", "levels"],
  ]) {
    const ms = await timed(async () => {
      if (!(await get(path))[list]?.length) throw new Error(`${path} gave no ${list}.`);
    });
    target(`${path.split("?")[0]}: ${ms} ms (at most the ${wholeMs} of grouping every game)`, ms <= wholeMs);
  }
});
