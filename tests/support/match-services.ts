// Matches played through the use cases, in this process.
import { afterAll, beforeAll } from "vitest";
import type { Bot } from "@/lib/engine/match";
import { createMatchFeeds } from "@/lib/server/features/matches/feeds";
import { createMatch, joinMatch, seatBot, startMatch } from "@/lib/server/features/matches/lobby";
import { playMoves, showMatch } from "@/lib/server/features/matches/members";
import type { Player } from "@/lib/server/features/players/identify";
import { NO_SIGNALS } from "@/lib/server/plumbing/database/signals";
import { playHole } from "./matches";
import { setClock, suiteServices } from "./suite-services";
import { createPlayer } from "./use-cases";

export const wait = (ms: number) => setClock(new Date(Date.now() + ms).toISOString());
export const refusal = (work: Promise<unknown>) =>
  work.then(
    () => "accepted",
    ({ code }) => code,
  );

export function suiteMatches(kind: string) {
  const services = suiteServices(kind);
  beforeAll(() => {
    services.matchFeeds = createMatchFeeds(services, NO_SIGNALS);
  });
  afterAll(() => services.matchFeeds.close());

  async function lobby({ people = 2, holes = 1, bots = [] as readonly Bot[] } = {}) {
    const players: Player[] = [];
    while (players.length < people) players.push(await createPlayer(services.db));
    const { id, invite } = await createMatch(services, players[0], { rules: "wrap", holes }, "");
    for (const player of players.slice(1)) await joinMatch(services, player, invite, "");
    for (const bot of bots) await seatBot(services, players[0], id, bot);
    const read = (player = players[0]) => showMatch(services, player, id);
    const send = (player: Player, hole: number, moves: string) => playMoves(services, player, id, { hole, moves });
    return {
      id,
      invite,
      players,
      read,
      send,
      finish: async (player: Player) => playHole(await read(player), (hole, moves) => send(player, hole, moves)),
    };
  }

  async function started(...choice: Parameters<typeof lobby>) {
    const match = await lobby(...choice);
    await startMatch(services, match.players[0], match.id);
    const { layouts } = await services.db.match.findUniqueOrThrow({ where: { id: match.id } });
    return { ...match, layouts };
  }
  return { services, lobby, started };
}
