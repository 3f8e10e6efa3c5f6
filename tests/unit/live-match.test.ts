import { expect, test } from "vitest";
import { describeLead, describeRival, nameIn } from "@/components/match/names";
import { ERROR_STATUSES } from "@/lib/api/errors";
import { RequestError } from "@/lib/client/api/request";
import { isBreak, LiveMatch } from "@/lib/client/match/live-match";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { columnMove } from "@/lib/engine/move";
import { playableColumns } from "@/lib/engine/position";
import {
  beginMatch,
  comeBack,
  extendLog,
  type MatchState,
  type Seat,
  timeOut,
} from "@/lib/server/features/matches/play";
import { endedHoleFor, matchFor } from "@/lib/server/features/matches/views";

function started(seats: Partial<Seat>[], holes = 3) {
  const layouts = Array.from({ length: holes }, (_, hole) => formatLayout(dealLayout(BigInt(hole + 1))));
  const seated = seats.map((seat, index) => ({ seat: index + 1, userId: `p${index}`, name: null, plays: [], ...seat }));
  return beginMatch({ rules: "wrap", holes, revision: 1, seats: seated } as unknown as MatchState, layouts, 0);
}

/** The first player's page, on a server whose state the test can replace. */
function page(state: MatchState) {
  const server = {
    state,
    change: (changed: MatchState) => void (server.state = { ...changed, revision: server.state.revision + 1 }),
    read: async () => matchFor(server.state, "p0"),
    async attend() {
      server.change(comeBack(server.state, server.state.seats[0], 0));
      return server.read();
    },
    readHole: async (hole: number) => endedHoleFor(server.state, "p0", hole),
    async send(hole: number, log: string) {
      try {
        server.change(extendLog(server.state, server.state.seats[0], hole, log, 0));
      } catch ({ code }) {
        throw new RequestError(ERROR_STATUSES[code], code);
      }
      return server.read();
    },
  };
  const live = new LiveMatch(server);
  const hear = () => live.receive(matchFor(server.state, "p0"));
  hear();
  return { server, live, hear, shown: () => live.state.get()!.replay!.log };
}

test("a page follows a database that has been restored to an earlier move", async () => {
  const backup = started([{}, {}]);
  const { server, live, shown } = page(backup);
  for (const log of ["d", "dd"]) {
    live.move("d");
    await expect.poll(shown, { interval: 1 }).toBe(log);
  }
  server.state = backup;
  live.move("d");
  await expect.poll(shown, { interval: 1, timeout: 2000 }).toBe("");
  live.move("d");
  await expect.poll(shown, { interval: 1 }).toBe("d");
});

test("the scorecard stays until it is left, or the next hole has been conceded behind it", () => {
  const { server, live, hear } = page(started([{}, {}]));
  server.change(timeOut(server.state, 1e6));
  hear();
  expect(isBreak(live.state.get()!)).toBe(true);
  server.change(timeOut(extendLog(server.state, server.state.seats[1], 2, "d", 2e6), 2e6));
  hear();
  expect(live.state.get()).toMatchObject({ hole: 2, match: { hole: 2 } });
});

test("leaving the scorecard brings back a player who was away", async () => {
  const { server, live, hear } = page(started([{}, {}]));
  server.change(timeOut(server.state, 1e6));
  hear();
  live.teeOff();
  await expect.poll(() => live.state.get()!.match.players.map(({ isAway }) => isAway)).toEqual([false, true]);
});

test.each([1, 3])("plays that missed their hole's end are told of, in a match of %i", async (holes) => {
  const { server, live, hear, shown } = page(started([{}, {}], holes));
  const fitting = () => playableColumns(live.state.get()!.replay!.step.position);
  while (fitting().length === 0) {
    const log = `${shown()}d`;
    live.move("d");
    await expect.poll(shown, { interval: 1 }).toBe(log);
  }
  server.send = () => Promise.reject(new RequestError(0));
  live.move(columnMove(fitting()[0]));
  hear();
  expect(live.latePlays.get()).toBeNull();
  server.change(timeOut(server.state, 1e6));
  hear();
  hear();
  expect(live.latePlays.get()).toEqual({ hole: 1, cards: 1 });
});

test("between holes a rival is described by the hole on the table", () => {
  const match = matchFor(timeOut(started([{}, { name: "Bo" }]), 1e6), "p0");
  expect([1, 2].map((hole) => describeRival(match, match.players[1], hole))).toEqual([
    "Bo conceded, for 35.",
    "Bo is away.",
  ]);
});

test("players are told apart by name, and a lead counts only the holes asked about", () => {
  const match = matchFor(started([{ name: "Al" }, {}, { name: "Al" }, { bot: "caddie" }, { bot: "caddie" }]), "p0");
  const names = match.players.map((player) => nameIn(match, player));
  expect(names).toEqual(["Al #1", "Player 2", "Al #3", "The caddie #4", "The caddie #5"]);

  const cards = [
    [4, 3, 9],
    [4, 2, 9],
    [5, 1, 9],
    [9, 9, -4],
    [9, 9, 9],
  ];
  for (const [index, scores] of cards.entries()) match.players[index].scores = scores;
  expect([1, 2, 3].map((holes) => describeLead(match, holes))).toEqual([
    "You share the lead",
    "The lead is shared",
    "The caddie #4 won",
  ]);
});
