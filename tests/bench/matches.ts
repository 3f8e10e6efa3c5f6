// 200 players in matches on one server, each with a stream open and moving at a person's pace. What a draw costs is
// measured in their midst, in turns with an ordinary save, so that whatever else the machine is doing falls on both alike.
import { randomInt } from "node:crypto";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Match } from "@/lib/api/matches";
import { leftAfter } from "@/lib/engine/match";
import { openEvents, simpleMove, you } from "../support/matches";
import type { TestSite } from "../support/site";
import { type Call, callsOn } from "./load/traffic";
import { cookieOf, GAMES_PER_PLAYER, ON_EACH_DATABASE, populate, withPostgres } from "./load/world";
import { atMost, mean, quantile, rounded, target } from "./solver/measure";

const PLAYERS = 200;
const SEATS = 4;
const MEAN_PAUSE_MS = 2000;
/** For each move, so that saves add little load of their own. */
const CHANCE_OF_SAVE = 0.15;
const WARM_UP_MS = 5000;
const MEASURED_MS = 40_000;

function ask<Answer>({ url }: TestSite, { method, path, cookie, body }: Call) {
  const headers = { origin: url, cookie, "content-type": "application/json" };
  return new Promise<Answer>((resolve, reject) => {
    request(url + path, { method, headers }, async (response) => {
      const text = (await response.toArray()).join("");
      if (response.statusCode === 200) resolve(JSON.parse(text));
      else reject(new Error(`${method} ${path} answered ${text}`));
    })
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}

const moving = (id: string, cookie: string, hole: number, moves: string): Call => ({
  method: "PUT",
  path: `/api/matches/${id}/moves`,
  cookie,
  body: { hole, moves },
});

async function measure(site: TestSite) {
  const world = await populate(site, { games: PLAYERS * GAMES_PER_PLAYER, poolSize: 9 });
  const { save } = callsOn(world);
  const times = { draw: [] as number[], save: [] as number[], shown: [] as number[] };
  let [from, until, unseen] = [Infinity, Infinity, 0];

  async function timed<Answer>(list: number[], call: Call) {
    const began = performance.now();
    const answer = await ask<Answer>(site, call);
    if (began > from) list.push(performance.now() - began);
    return answer;
  }

  async function seat(first: number) {
    const cookies = Array.from({ length: SEATS }, (_, index) => cookieOf(site, first + index));
    const post = <Answer>(cookie: string, path: string, body = {}) =>
      ask<Answer>(site, { method: "POST", path: `/api/matches${path}`, cookie, body });
    const { id, invite } = await post<{ id: string; invite: string }>(cookies[0], "", { rules: "wrap", holes: 9 });
    for (const cookie of cookies.slice(1)) await post(cookie, "/join", { invite });
    await post(cookies[0], `/${id}/start`);
    // Matches are at different stages, so that holes end, and become games, while the clock runs.
    for (const cookie of cookies) {
      for (let draws = 1; draws <= (first / SEATS) % 16; draws++)
        await ask(site, moving(id, cookie, 1, "d".repeat(draws)));
    }
    /** For each player, the rivals' moves that have been sent, and have not yet reached them. */
    const awaited = cookies.map(() => new Set<{ mover: number; hole: number; left: number; sentAt: number }>());

    async function play(cookie: string, player: number) {
      let match: Match | undefined;
      const stream = await openEvents(site.url, { cookie: () => cookie }, id, (event) => {
        if (!match || event.revision > match.revision) match = event;
        for (const move of awaited[player]) {
          const { cardsLeft, stockLeft } = event.players[move.mover];
          if (event.hole < move.hole || (event.hole === move.hole && cardsLeft + stockLeft > move.left)) continue;
          awaited[player].delete(move);
          if (move.sentAt > from) times.shown.push(performance.now() - move.sentAt);
        }
      });
      while (performance.now() < until) {
        await sleep(randomInt(2 * MEAN_PAUSE_MS));
        if (!match || you(match).scores[match.hole - 1] !== null) continue;
        const { hole } = match;
        const moves = match.you!.moves + simpleMove(match);
        const { cardsLeft, stockLeft } = leftAfter(moves);
        const move = { mover: player, hole, left: cardsLeft + stockLeft, sentAt: performance.now() };
        awaited.forEach((moves, rival) => rival !== player && moves.add(move));
        const answer = await timed<Match>(moves.endsWith("d") ? times.draw : [], moving(id, cookie, hole, moves));
        if (answer.revision > match.revision) match = answer;
        if (Math.random() < CHANCE_OF_SAVE) void sleep(randomInt(MEAN_PAUSE_MS)).then(() => timed(times.save, save()));
      }
      return stream;
    }
    return async () => {
      const streams = await Promise.all(cookies.map(play));
      await sleep(2 * MEAN_PAUSE_MS);
      for (const stream of streams) stream.close();
      for (const moves of awaited) unseen += moves.size;
    };
  }

  const matches = [];
  for (let first = 0; first < PLAYERS; first += SEATS) matches.push(await seat(first));
  // As many as the draws just made, or saves would be compared before the compiler had got to them.
  for (let sent = 0; sent < 1500; sent++) await ask(site, save());
  from = performance.now() + WARM_UP_MS;
  until = from + MEASURED_MS;
  await Promise.all(matches.map((play) => play()));

  const [{ count }] = await site.sql(`SELECT count(*) FROM games WHERE "matchId" IS NOT NULL`);
  const row = (values: number[]) => ({
    count: values.length,
    "median, ms": rounded(quantile(values, 0.5)),
    "mean, ms": rounded(mean(values)),
    "95th percentile, ms": rounded(quantile(values, 0.95)),
  });
  console.table({ draw: row(times.draw), save: row(times.save), "a rival's move": row(times.shown) });
  console.log(`${count} holes became games.`);
  atMost("a draw against a save, by medians", quantile(times.draw, 0.5) / quantile(times.save, 0.5), "×", 2);
  atMost("a draw against a save, by means", mean(times.draw) / mean(times.save), "×", 2);
  atMost("a rival's move, at the 95th percentile", quantile(times.shown, 0.95), " ms", 250);
  target(`${unseen} moves never reached a rival`, unseen === 0);
}

await withPostgres(async (start) => {
  for (const [database, settings] of Object.entries(ON_EACH_DATABASE)) {
    console.log(`\n${database}`);
    const site = await start(settings);
    await measure(site);
    await site.stop();
  }
});
