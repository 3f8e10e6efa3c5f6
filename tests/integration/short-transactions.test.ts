// The embedded database runs one transaction at a time, so how much one may do is every other player's wait.
import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { createChallenge, acceptChallenge } from "@/lib/server/features/challenges/change-challenges";
import { createClub, joinClub, leaveClub } from "@/lib/server/features/clubs/membership";
import { readClub } from "@/lib/server/features/clubs/read-club";
import { deletePlayer } from "@/lib/server/features/players/player-data";
import { DATABASES, hasPostgres } from "../support/databases";
import { deal } from "../support/devices";
import { losingLine } from "../support/routes";
import { absorb, dailyOn, setClock, suiteServices } from "../support/suite-services";
import { createPlayer, saveBody } from "../support/use-cases";

describe("work that grows with a player's past", () => {
  const services = suiteServices(DATABASES.at(-1)!);

  /** The most rows of a table that one transaction wrote. */
  async function mostAtOnce(table: string, column: string, id: string) {
    const counts = `SELECT count(*)::int FROM ${table} WHERE "${column}" = $1 GROUP BY xmin::text ORDER BY 1 DESC`;
    return (await services.sql.query(counts, [id])).rows[0].count;
  }

  async function guestWithGames(count: number) {
    const guest = await createPlayer(services.db);
    const { id } = await saveBody(services.db, guest, randomUUID(), { ...deal, lines: ["d"] });
    const game = await services.db.game.findUniqueOrThrow({ where: { id } });
    const older = (_, index) => ({ ...game, id: randomUUID(), playedAt: new Date(index) });
    await services.db.game.createMany({ data: Array.from({ length: count - 1 }, older) });
    return guest;
  }

  test("a guest's games change hands a few hundred at a time, and all arrive", async () => {
    const [guest, account] = [await guestWithGames(1100), await createPlayer(services.db, "Ann")];
    await absorb(services, guest, account);
    expect(await services.db.game.count({ where: { userId: account.id } })).toBe(1100);
    expect(await mostAtOnce("games", "userId", account.id)).toBeLessThan(400);
    await deletePlayer(services, account);
    expect([await services.db.game.count(), await services.db.user.count()]).toEqual([0, 0]);
  });

  test("a club catches up a week at a time, whoever comes to it first", async () => {
    const MONDAYS = ["2030-05-06", "2030-05-13", "2030-05-27"];
    setClock(`${MONDAYS[0]}T09:00Z`);
    const [winner, newcomer] = [await createPlayer(services.db), await createPlayer(services.db)];
    const comers = [
      ({ id, owner }) => readClub(services, owner, id),
      ({ invite }) => joinClub(services, newcomer, invite, ""),
      ({ id, owner }) => leaveClub(services, owner, id),
      ({ owner }) => deletePlayer(services, owner),
      ({ owner }) => absorb(services, owner, newcomer),
    ];
    const clubs = [];
    while (clubs.length < comers.length) {
      const owner = await createPlayer(services.db);
      clubs.push({ owner, ...(await createClub(services, owner, { name: "Family", rules: "wrap" }, "")) });
      await joinClub(services, winner, clubs.at(-1).invite, "");
    }
    for (const monday of MONDAYS) {
      const daily = await dailyOn(services, monday);
      await daily.save(winner, daily.win);
    }

    setClock("2031-05-06T09:00Z");
    for (const [index, club] of clubs.entries()) {
      await comers[index](club);
      expect(await services.db.clubWin.count({ where: { clubId: club.id } })).toBe(MONDAYS.length);
      expect(await mostAtOnce("club_wins", "clubId", club.id)).toBe(1);
    }
  });

  test.runIf(hasPostgres)("friends who took each other's challenges can delete their accounts together", async () => {
    const friends = await Promise.all([1, 2, 3].map(() => createPlayer(services.db)));
    for (const sender of friends) {
      const game = await saveBody(services.db, sender, randomUUID(), { ...deal, lines: [losingLine(deal)] });
      const { id } = await createChallenge(services, sender, { game: game.id }, "");
      for (const taker of friends) if (taker !== sender) await acceptChallenge(services, taker, id, "");
    }
    // Each deletion then holds some entries for long enough that the others reach theirs.
    await services.sql.query(`
      CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.05); RETURN OLD; END';
      CREATE TRIGGER dawdle BEFORE DELETE ON challenge_entries FOR EACH ROW EXECUTE FUNCTION dawdle()`);
    await Promise.all(friends.map((friend) => deletePlayer(services, friend)));
    expect(await services.db.challenge.count()).toBe(0);
  });
});
