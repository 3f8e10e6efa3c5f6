// The page's own `LiveMatch`, on two devices for each player, over a network that drops, repeats and reorders.
// Once in each match a player's time runs out, and they are away for a while.
import { setImmediate as letRun } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { ERROR_STATUSES, isApiError } from "@/lib/api/errors";
import type { Match } from "@/lib/api/matches";
import { RequestError } from "@/lib/client/api/request";
import { LiveMatch, type Wanted } from "@/lib/client/match/live-match";
import { Observable } from "@/lib/client/observable";
import { boardViewOf } from "@/lib/engine/board-view";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout, parseLayout, STOCK_INDEX } from "@/lib/engine/layout";
import { columnMove } from "@/lib/engine/move";
import { playableColumns } from "@/lib/engine/position";
import { randomFrom } from "@/lib/engine/random";
import { replayLog } from "@/lib/engine/replay";
import { createMatchFeeds } from "@/lib/server/features/matches/feeds";
import { followMatch, playMoves, showHole } from "@/lib/server/features/matches/members";
import { type Play, timeOut } from "@/lib/server/features/matches/play";
import { attend } from "@/lib/server/features/matches/presence";
import { changeMatch } from "@/lib/server/features/matches/store";
import { NO_SIGNALS } from "@/lib/server/plumbing/database/signals";
import { USUAL_DATABASES } from "../support/databases";
import { suiteMatches } from "../support/match-services";
import { cardsIn } from "../support/matches";

const SEEDS = Array.from({ length: Number(process.env.MATCH_SEEDS ?? 3) }, (_, index) => index + 1);
const ignore = () => {};
const draws = (log: string) => log.replace(/[^d]/g, "").length;

describe.each(USUAL_DATABASES)("a match over a bad network, on the %s database", (database) => {
  const { services, started } = suiteMatches(database);

  test.each(SEEDS)("seed %i never draws twice, loses an acknowledged move or shows a card early", async (seed) => {
    const random = randomFrom([seed]);
    const { id, players, read } = await started({ holes: 3 });
    const layouts = [1, 2, 3].map((hole) => formatLayout(dealLayout(BigInt(seed * 10 + hole))));
    await services.db.match.update({ where: { id }, data: { layouts } });
    // Two servers that never hear of each other's changes, so that what each remembers of the match is often stale.
    const servers = [0, 1].map(() => ({ ...services, matchFeeds: createMatchFeeds(services, NO_SIGNALS) }));
    for (const server of servers) {
      (await followMatch(server, players[0], id))(ignore, ignore);
      onTestFinished(server.matchFeeds.close);
    }

    /** Requests, answers and events on their way, any of which may be next. */
    const inFlight: (() => unknown)[] = [];
    const asked = players.map(() => layouts.map(() => new Set([""])));
    const acknowledged = players.map(() => layouts.map(() => new Set<string>()));
    const met = { dropped: 0, repeated: 0, refused: 0, reloaded: 0, timedOut: 0 };
    const faults: unknown[] = [];

    /** An answer may hold only the cards of a log that one of the player's devices has asked for. */
    function checked(player: number, match: Match) {
      const { moves } = match.you!;
      expect(asked[player][match.hole - 1]).toContain(moves);
      acknowledged[player][match.hole - 1].add(moves);
      expect(cardsIn(match)).toEqual(new Set(layouts[match.hole - 1].split(" ", STOCK_INDEX + draws(moves))));
      return match;
    }

    function overNetwork<Answer>(call: () => Promise<Answer>) {
      return new Promise<Answer>((resolve, reject) => {
        const lose = () => void (met.dropped++, inFlight.push(() => reject(new RequestError(0))));
        const arrive = () =>
          call().then(
            (answer) => (random(8) === 0 ? lose() : inFlight.push(() => resolve(answer))),
            (error) => {
              if (!isApiError(error) || ERROR_STATUSES[error.code] !== 409) return faults.push(error);
              met.refused++;
              inFlight.push(() => reject(new RequestError(409, error.code)));
            },
          );
        if (random(8) === 0) return lose();
        inFlight.push(arrive);
        if (random(6) === 0) met.repeated += Math.sign(inFlight.push(arrive));
      });
    }

    function openPage(player: number, wanted: Wanted | null) {
      const server = {
        read: () => overNetwork(async () => checked(player, await read(players[player]))),
        attend: () => overNetwork(async () => checked(player, await attend(servers[random(2)], players[player], id))),
        readHole: (hole) => overNetwork(() => showHole(services, players[player], id, hole)),
        send(hole, moves) {
          asked[player][hole - 1].add(moves);
          return overNetwork(async () =>
            checked(player, await playMoves(servers[random(2)], players[player], id, { hole, moves })),
          );
        },
      };
      return new LiveMatch(server, new Observable(wanted));
    }
    const devices = [0, 0, 1, 1].map((player) => ({ player, live: openPage(player, null) }));

    async function act(device: (typeof devices)[number]) {
      const { player, live } = device;
      const [roll, state] = [random(40), live.state.get()];
      if (roll === 0) {
        met.reloaded++;
        device.live = openPage(player, live.wanted.get());
      } else if (roll < 5 || !state) {
        const event = checked(player, await read(players[player]));
        inFlight.push(() => live.receive(event));
      } else if (roll < 10) {
        live.retry();
        live.teeOff();
      } else if (state.replay) {
        const playable = playableColumns(state.replay.step.position);
        const before = live.wanted.get()!.log;
        live.move(
          roll < 13 ? "u" : roll < 16 || !playable.length ? "d" : columnMove(playable[random(playable.length)]),
        );
        // A second tap on the stock before the card has come asks for nothing more.
        if (state.isDrawing) expect(live.wanted.get()!.log).toBe(before);
      }
    }

    /** The first player's time runs out at a random move, with requests still on their way. They then stay away a while. */
    const absence = { hole: 1 + random(2), atMove: random(8), checksLeft: 0 };
    async function keepTime() {
      const match = await read();
      const [{ isAway, scores }, rival] = match.players;
      // Nobody who is there is ever left waiting for somebody who is not.
      if (isAway && match.status === "playing") expect(rival.scores[match.hole - 1]).toBeNull();
      expect(rival.conceded).toEqual([]);
      absence.checksLeft = match.status === "over" ? 0 : absence.checksLeft - 1;
      if (met.timedOut > 0 || match.hole !== absence.hole || scores[match.hole - 1] !== null) return;
      if (match.you!.moves.length < absence.atMove) return;
      await services.db.matchSeat.updateMany({ where: { userId: players[0].id }, data: { dueAt: new Date(0) } });
      await changeMatch(servers[random(2)], id, timeOut);
      met.timedOut++;
      absence.checksLeft = random(400);
    }

    const isOver = () => devices.every(({ live }) => live.state.get()?.match.status === "over");
    while (!isOver() || inFlight.length > 0) {
      if (inFlight.length > random(6) || isOver()) await inFlight.splice(random(inFlight.length), 1)[0]();
      else await act(devices[absence.checksLeft > 0 ? 2 + random(2) : random(devices.length)]);
      if (random(4) === 0) await keepTime();
      await letRun();
      expect(faults).toEqual([]);
      for (const { live } of devices) {
        const { replay, hole } = live.state.get() ?? {};
        if (!replay) continue;
        const truth = replayLog("wrap", parseLayout(layouts[hole! - 1]), replay.log);
        expect(String(boardViewOf(replay.step).cards)).toBe(String(boardViewOf(truth.step).cards));
      }
    }

    for (const [player, { id: userId }] of players.entries()) {
      const { plays } = await services.db.matchSeat.findFirstOrThrow({ where: { matchId: id, userId } });
      const logs = (plays as unknown as Play[]).map(({ moves }) => moves);
      for (const [hole, log] of logs.entries()) {
        expect(asked[player][hole]).toContain(log);
        expect([...acknowledged[player][hole]].filter((moves) => !log.startsWith(moves))).toEqual([]);
      }
      const games = await services.db.game.findMany({ where: { userId }, orderBy: { matchHole: "asc" } });
      expect(games.map(({ lines }) => lines[0])).toEqual(logs);
      for (const { live } of devices.filter((device) => device.player === player))
        expect(live.state.get()!.replay!.log).toBe(logs[2]);
    }
    expect(Math.min(...Object.values(met)), JSON.stringify(met)).toBeGreaterThan(0);
  });
});
