// The migration replays old games in SQL, so it is held here to the engine.
import { randomUUID } from "node:crypto";
import pg from "pg";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { parseLayout } from "@/lib/engine/layout";
import { mergeLines } from "@/lib/engine/lines";
import { columnMove } from "@/lib/engine/move";
import { playableColumns } from "@/lib/engine/position";
import { randomFrom } from "@/lib/engine/random";
import { applyMove, replayLog } from "@/lib/engine/replay";
import { resultOf } from "@/lib/engine/result";
import { RULE_SETS } from "@/lib/engine/rules";
import { replayRow } from "@/lib/server/features/games/game-row";
import { resultColumns } from "@/lib/server/features/games/result-columns";
import { migrate, readMigrations } from "@/lib/server/plumbing/database/migrate";
import { referenceDeals } from "../support/fixtures";
import { bestRoute } from "../support/routes";
import { startEmptyPostgres } from "../support/use-cases";

const random = randomFrom([22]);
const SAVED_AT = new Date("2025-03-01T12:00Z");

/** Plays on at random, taking back and restarting now and then. */
function wander(deal, from: string, moves: number) {
  let replay = replayLog(deal.rules, parseLayout(deal.layout), from);
  for (let tries = 0; tries < moves; tries++) {
    const columns = playableColumns(replay.step.position).map(columnMove);
    const move =
      random(60) === 0 ? "rh"[random(2)] : random(9) === 0 ? "u" : (columns[random(7) % columns.length] ?? "d");
    replay = applyMove(replay, move) ?? replay;
  }
  return replay.log;
}

function randomGame(index: number) {
  const deal = { rules: RULE_SETS[index % 3], layout: referenceDeals[index % 20].layout };
  const line = () => {
    const kind = random(5);
    if (kind === 0) return bestRoute(deal);
    const log = wander(deal, "", random(120));
    return kind === 1 && log !== "" ? `${wander(deal, "", 30)}r${bestRoute(deal)}` : log;
  };
  const lines = mergeLines(Array.from({ length: [1, 1, 2, 3][random(4)] }, line));
  const kind = [{}, {}, { roundId: randomUUID(), hole: 1 }, { matchId: randomUUID(), matchHole: 1 }][random(4)];
  const conceded = Object.keys(kind).length > 0 && random(2) === 0 ? lines[0].slice(0, random(90)) : null;
  return { ...deal, ...kind, lines, conceded };
}

/** A row as the first release left it, with no first ending. */
const stored = (game) => ({
  id: randomUUID(),
  userId: "pat",
  ...{ elapsedMs: 0, revision: 0, beginner: false, needsReplay: true, begun: game.lines[0] !== "" },
  ...{ createdAt: SAVED_AT, updatedAt: SAVED_AT, playedAt: SAVED_AT },
  ...resultOf(game).outcome,
  ...game,
});

const games = Array.from({ length: 300 }, (_, index) => stored(randomGame(index)));
const both = stored({
  ...randomGame(0),
  lines: ["d"],
  conceded: null,
  matchId: null,
  roundId: randomUUID(),
  daily: "2025-03-01",
});
let client: pg.Client;
let postgres: Awaited<ReturnType<typeof startEmptyPostgres>>;

beforeAll(async () => {
  postgres = await startEmptyPostgres(inject("postgresUrl"));
  await (client = new pg.Client(postgres.url)).connect();
  await migrate(
    client,
    readMigrations().filter(({ name }) => name < "20261227"),
  );
  await client.query(
    `INSERT INTO users (id, name, email, "updatedAt") VALUES ('pat', 'Pat', 'pat@example.com', now())`,
  );
  await client.query("INSERT INTO games SELECT * FROM json_populate_recordset(NULL::games, $1)", [
    JSON.stringify([...games, both]),
  ]);
  await client.query(
    `INSERT INTO attempts ("userId", rules, date, "gameId", "startedAt", state) VALUES ('pat', 'strict', '2025-03-01', $1, now(), 'open')`,
    [both.id],
  );
  await migrate(client);
});
afterAll(() => client.end().then(postgres.stop));

test("every stored game is given the result that the engine gives it", async () => {
  const { rows } = await client.query("SELECT * FROM games WHERE id = ANY($1)", [games.map(({ id }) => id)]);
  const kinds = new Set();
  for (const row of rows) {
    const result = replayRow(row);
    const columns = resultColumns({ ...row, wonAt: null, endedAt: null }, result, SAVED_AT);
    // A longest run is measured when its player's bests are first asked for.
    expect(row).toMatchObject({ ...columns, longestRun: null });
    kinds.add(`${result.first?.status} ${result.final?.status}`);
  }
  expect([rows.length, kinds.size]).toEqual([games.length, 6]);
});

test("a game that was both a daily and a hole becomes one of each, and the daily keeps its attempt", async () => {
  const { rows } = await client.query(
    `SELECT id = $1 AS "keptId", daily::text, "roundId", lines, state FROM games LEFT JOIN attempts ON "gameId" = id
     WHERE $1 IN (id, "copyOf") ORDER BY 1`,
    [both.id],
  );
  expect(rows).toEqual([
    { keptId: false, daily: "2025-03-01", roundId: null, lines: ["d"], state: "open" },
    { keptId: true, daily: null, roundId: both.roundId, lines: ["d"], state: null },
  ]);
});
