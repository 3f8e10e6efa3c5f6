// What the site's players do together, and with the coach.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { dealLayout } from "@/lib/engine/deal-number";
import { playHole, simpleMove } from "../support/matches";
import { referenceGame } from "../support/reference-games";
import { bestRoute, losingLine } from "../support/routes";
import type { Visitor } from "../support/visitor";
import { dealOf, ok, type Players, save } from "./players";

export async function startClub({ pat, sam, guest }: Players) {
  await ok(guest.put("/api/me/nickname", { nickname: "Gästin" }));
  const { invite } = await ok(pat.post("/api/clubs", { name: "The 19th Hole", rules: "wrap" }));
  for (const player of [sam, guest]) await ok(player.post("/api/clubs/join", { invite }));
}

/** A deal that Sam has answered and the guest has only accepted, and a round that nobody has. */
async function sendChallenges({ pat, sam, guest }: Players) {
  const deal = await dealOf(pat, 21);
  const { id } = await ok(pat.post("/api/challenges", { game: (await save(pat, deal, [bestRoute(deal)])).id }));
  for (const player of [sam, guest]) await ok(player.post(`/api/challenges/${id}/accept`));
  await save(sam, deal, [losingLine(deal)]);
  await ok(sam.get(`/api/challenges/${id}`));
  const { games } = await ok(pat.get("/api/games?course=any"));
  await ok(pat.post("/api/challenges", { round: games[0].round.id }));
}

async function trainWithCoach({ pat, guest }: Players) {
  for (const player of [pat, pat, guest]) {
    const { id } = await ok(player.get("/api/puzzles/next?rules=wrap"));
    await ok(player.post(`/api/puzzles/${id}/attempts`, { moves: "" }));
  }
  const { moves, ...deal } = referenceGame("careless", "strict", dealLayout(3n));
  await save(pat, deal, [moves]);
  while ((await ok(pat.get("/api/me/handicap?rules=strict"))).pending > 0) await sleep(200);
}

async function startMatch(host: Visitor, rival: Visitor, holes: number) {
  const { id, invite } = await ok(host.post("/api/matches", { rules: "strict", holes }));
  await ok(rival.post("/api/matches/join", { invite }));
  await ok(host.post(`/api/matches/${id}/start`));
  const read = (player: Visitor) => ok(player.get(`/api/matches/${id}`));
  const send = (player: Visitor) => (hole: number, moves: string) =>
    ok(player.put(`/api/matches/${id}/moves`, { hole, moves }));
  return { id, read, send };
}

/** The guest leaves after a draw. The admin loses the hole, and then wins it at the table. */
async function finishMatch({ admin, guest }: Players) {
  const { id, read, send } = await startMatch(admin, guest, 1);
  await send(guest)(1, "d");
  await ok(guest.post(`/api/matches/${id}/leave`));
  let match = await read(admin);
  for (let draws = 1; draws <= 16; draws++) match = await send(admin)(1, "d".repeat(draws));
  await playHole(match, send(admin));
  const [game] = (await ok(admin.get("/api/games"))).games;
  await save(admin, game, [`${game.lines[0]}r${bestRoute(game)}`], { match: game.match }, game.id);
}

export async function lastDay(players: Players) {
  const { pat, sam, guest } = players;
  const [club] = (await ok(pat.get("/api/clubs"))).clubs;
  // Reading the club writes down who won the week that has ended.
  await ok(pat.get(`/api/clubs/${club.id}`));
  await ok(guest.post("/api/name-reports", { name: "Pat", place: { rules: "wrap", date: "2025-03-08" } }));
  await ok(sam.post("/api/me/fresh-start"));
  await sendChallenges(players);
  await trainWithCoach(players);
  await finishMatch(players);
  await ok(
    pat.put(`/api/games/${randomUUID()}`, { ...(await dealOf(pat, 22)), lines: ["d"], playedAgoMs: 86_400_000 }),
  );
}

/** Leaves Pat and Sam on the second of three holes. It comes last, since a hole is conceded after two idle minutes. */
export async function leaveMatchUnderWay({ pat, sam }: Players) {
  const { read, send } = await startMatch(pat, sam, 3);
  for (const player of [pat, sam]) await playHole(await read(player), send(player));
  await send(pat)(2, simpleMove(await read(pat)));
}
