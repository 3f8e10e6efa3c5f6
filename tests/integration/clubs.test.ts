import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { addDays } from "@/lib/api/calendar";
import { MAX_CLUB_SIZE, MAX_CLUBS } from "@/lib/api/limits";
import { rankWeek, scoreWeek } from "@/lib/engine/club-week";
import { createClub, handOver, joinClub, leaveClub, removeMember } from "@/lib/server/features/clubs/membership";
import { listClubs, readClub } from "@/lib/server/features/clubs/read-club";
import { deletePlayer } from "@/lib/server/features/players/player-data";
import { USUAL_DATABASES } from "../support/databases";
import { absorb, dailyOn, setClock, suiteServices } from "../support/suite-services";
import { createCrowd, createPlayer, exported, namedGuest } from "../support/use-cases";

const MONDAY = "2030-05-06";

test("a week counts the best five days, and a missed one costs 20, as does any worse", () => {
  expect(scoreWeek([3, -2, 9, null, 4, 8, 0], 7)).toEqual({ total: 13, counted: [0, 1, 4, 5, 6] });
  expect(scoreWeek([30, null, 1, null, null, null, null], 3)).toEqual({ total: 41, counted: [0, 2] });
  const rows = [[null], [4], [25], [4]].map((days) => scoreWeek(days, 1));
  expect(rankWeek(rows).map(({ rank }) => rank)).toEqual([1, 1, 3, null]);
});

describe.each(USUAL_DATABASES)("clubs on the %s database", (database) => {
  const services = suiteServices(database);

  async function clubOf(...nicknames: string[]) {
    setClock(`${MONDAY}T09:00Z`);
    const [owner, ...others] = await Promise.all(nicknames.map((name) => namedGuest(services.db, name)));
    const { id, invite } = await createClub(services, owner, { name: "Family", rules: "wrap" }, "");
    for (const [index, other] of others.entries()) {
      setClock(`${MONDAY}T10:0${index}Z`);
      await joinClub(services, other, invite, "");
    }
    return {
      id,
      invite,
      players: [owner, ...others],
      read: (player, date = MONDAY) => readClub(services, player, id, date),
    };
  }

  test("others' scores stay out of every figure until the reader's own game has ended, or the date has closed", async () => {
    const {
      players: [ann, bea, cy],
      read,
    } = await clubOf("Ann", "Bea", "Cy");
    const daily = await dailyOn(services, MONDAY);
    await daily.save(ann, daily.win);
    const game = randomUUID();
    // A hint settles the attempt, but must not buy a look.
    for (const line of ["d", "dh"]) {
      await daily.save(bea, line, game);
      const { members, week } = await read(bea);
      expect(members[0]).toMatchObject({ name: "Ann", score: null, state: "hidden" });
      expect(week.table).toMatchObject(Array(3).fill({ rank: null, total: 0, scores: Array(7).fill(null) }));
    }
    await daily.save(bea, `dh${daily.loss.slice(1)}`, game);
    expect((await read(bea)).members).toMatchObject([
      { score: daily.best, state: "ranked" },
      { score: null, state: "assisted", isYou: true },
      { score: null, state: "unplayed" },
    ]);

    setClock("2030-05-07T14:00:00.000Z");
    expect((await read(cy)).members[0].score).toBeNull();
    setClock("2030-05-07T14:00:00.001Z");
    expect((await read(cy)).members[0].score).toBe(daily.best);
  });

  test("a week's winner is not rewritten by a later joining, leaving or sign-up", async () => {
    const {
      id,
      invite,
      players: [ann, bea],
      read,
    } = await clubOf("Ann", "Bea");
    const late = await createPlayer(services.db);
    const daily = await dailyOn(services, MONDAY);
    await Promise.all([daily.save(ann, daily.loss), daily.save(bea, daily.win), daily.save(late, daily.win)]);
    setClock(`${addDays(MONDAY, 7)}T13:00Z`);
    const before = await read(ann);
    expect(before.winners).toEqual([]);

    setClock(`${addDays(MONDAY, 21)}T12:00Z`);
    await joinClub(services, late, invite, "");
    const account = await createPlayer(services.db, "Beatrice");
    await absorb(services, bea, account);
    const win = { week: MONDAY, total: daily.best + 80 };
    expect((await read(account)).winners).toEqual([{ ...win, members: [before.members[1].id] }]);
    expect(await exported(services, account)).toMatchObject({ clubs: [{ id, name: "Family" }], clubWins: [win] });
    await deletePlayer(services, account);
    expect((await read(ann)).winners).toEqual([{ ...win, members: [null] }]);
  });

  test("only those who joined by the week's Sunday, on their own calendar, can win it", async () => {
    const { invite, players, read } = await clubOf("Ann");
    const [tokyo, london, slowClock, hawaii] = await Promise.all(
      ["T", "L", "S", "H"].map((name) => namedGuest(services.db, name)),
    );
    const daily = await dailyOn(services, MONDAY);
    await daily.save(players[0], daily.loss);
    for (const player of [tokyo, london, slowClock, hawaii]) await daily.save(player, daily.win);
    const [sunday, monday] = [addDays(MONDAY, 6), addDays(MONDAY, 7)];
    setClock(`${sunday}T23:00Z`);
    await joinClub(services, tokyo, invite, "", monday);
    setClock(`${monday}T08:00Z`);
    await joinClub(services, london, invite, "");
    await joinClub(services, slowClock, invite, "", MONDAY);
    await joinClub(services, hawaii, invite, "", sunday);

    setClock(`${monday}T15:00Z`);
    const { members, week, winners } = await read(london);
    const nameOf = (id: string | null) => members.find((member) => member.id === id)!.name;
    expect(week.table.map(({ member }) => nameOf(member))).toEqual(["H", "Ann"]);
    expect(winners.map(({ members }) => members.map(nameOf))).toEqual([["H"]]);
  });

  test("nobody is charged for a day that they can still play", async () => {
    const { players, read } = await clubOf("Ann", "Bea", "Cy", "Di");
    const [ann, , cy, di] = players;
    const first = await dailyOn(services, MONDAY);
    for (const player of players) await first.save(player, first.win);
    const second = await dailyOn(services, addDays(MONDAY, 1));
    await second.save(ann, second.win);
    await second.save(cy, "d");
    await second.save(di, `h${second.win}`);
    async function rows() {
      const { members, week } = await read(ann);
      return members
        .map(({ id }) => week.table.find(({ member }) => member === id)!)
        .map(({ total, toPlay }) => [total - first.best, toPlay]);
    }
    setClock(`${addDays(MONDAY, 2)}T14:00:00.000Z`);
    expect(await rows()).toEqual([
      [second.best, []],
      [0, [1]],
      [0, [1]],
      [20, []],
    ]);
    setClock(`${addDays(MONDAY, 2)}T14:00:00.001Z`);
    expect(await rows()).toEqual([
      [second.best, []],
      [20, []],
      [20, []],
      [20, []],
    ]);
  });

  test("a member keeps their number whoever leaves, and none is given twice", async () => {
    const { id, invite, players, read } = await clubOf("Ann", "Bea", "Cy", "Di");
    const [ann, bea, , di] = players;
    await leaveClub(services, bea, id);
    await deletePlayer(services, di);
    setClock(`${MONDAY}T11:00Z`);
    await joinClub(services, bea, invite, "");
    expect((await read(ann)).members.map(({ name, number }) => `${name} ${number}`)).toEqual([
      "Ann 1",
      "Cy 3",
      "Bea 5",
    ]);
  });

  test("one person in a club twice becomes one member, and the club always has an owner until it is empty", async () => {
    const {
      id,
      players: [ann, bea, cy, beaAgain],
      read,
    } = await clubOf("Ann", "Bea", "Cy", "Bee");
    const owners = async () => (await read(cy)).members.map(({ name, isOwner }) => [name, isOwner]);
    await handOver(services, ann, id, (await read(ann)).members[3].id);
    await absorb(services, beaAgain, bea);
    expect(await owners()).toEqual([
      ["Ann", false],
      ["Bea", true],
      ["Cy", false],
    ]);
    await deletePlayer(services, bea);
    expect(await owners()).toEqual([
      ["Ann", true],
      ["Cy", false],
    ]);
    await Promise.all([leaveClub(services, ann, id), deletePlayer(services, cy)]);
    expect(await services.db.club.count({ where: { id } })).toBe(0);
  });

  test("a member who is removed cannot come back by the invitation that they hold", async () => {
    const { id, invite, players, read } = await clubOf("Ann", "Bea");
    const [ann, bea] = players;
    await removeMember(services, ann, id, (await read(ann)).members[1].id);
    await expect(joinClub(services, bea, invite, "")).rejects.toMatchObject({ code: "not_found" });
    expect(await joinClub(services, bea, (await read(ann)).invite, "")).toEqual({ id });
  });

  test("a rush of joiners stops at the club's size, and a player at their number of clubs", async () => {
    const {
      id,
      invite,
      players: [ann],
    } = await clubOf("Ann");
    const crowd = await createCrowd(services.db, MAX_CLUB_SIZE - 2);
    await services.db.clubMember.createMany({
      data: crowd.map((userId, index) => ({
        id: randomUUID(),
        clubId: id,
        userId,
        number: index + 2,
        joinedAt: new Date(),
        joinedOn: new Date(),
      })),
    });
    const rush = await Promise.all([1, 2, 3].map(() => createPlayer(services.db)));
    const refusals = rush.map((player) =>
      joinClub(services, player, invite, "").then(
        () => "",
        ({ code }) => code,
      ),
    );
    expect((await Promise.all(refusals)).sort()).toEqual(["", "club_full", "club_full"]);
    expect(await joinClub(services, ann, invite, "")).toEqual({ id });

    const another = () => createClub(services, ann, { name: "More", rules: "strict" }, "");
    for (let count = 1; count < MAX_CLUBS; count++) await another();
    await expect(another()).rejects.toMatchObject({ code: "too_many_clubs" });
    expect(await listClubs(services, ann)).toHaveLength(MAX_CLUBS);
  });
});
