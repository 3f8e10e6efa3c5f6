import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { players } from "@/lib/api/players";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { findPlayers, hideName } from "@/lib/server/features/admin/players";
import { createClub, renameClub } from "@/lib/server/features/clubs/membership";
import { readNickname, setNickname } from "@/lib/server/features/players/nicknames";
import { exportPlayer } from "@/lib/server/features/players/player-data";
import { readScorecards } from "@/lib/server/features/rounds/scorecards";
import { NO_LIMITS } from "@/lib/server/plumbing/rate-limiter";
import { USUAL_DATABASES } from "../support/databases";
import { absorb, dailyOn, suiteServices } from "../support/suite-services";
import { createPlayer, saveBody } from "../support/use-cases";

test("a nickname is trimmed, and refused if it is blank, long or not plain text", () => {
  const parse = (nickname) => players.setNickname.body.safeParse({ nickname }).data?.nickname;
  expect([" Zoë 🂡 ", "<b>@home", null].map(parse)).toEqual(["Zoë 🂡", "<b>@home", null]);
  for (const bad of ["", " \u200b", "x".repeat(61), "a\nb", "a\0", "\u202eabc", "\ud800", 7, undefined])
    expect(parse(bad)).toBeUndefined();
});

describe.each(USUAL_DATABASES)("nicknames on the %s database", (database) => {
  const services = suiteServices(database);
  async function named(nickname: string, accountName?: string) {
    const player = await createPlayer(services.db, accountName);
    await setNickname(services, player, nickname);
    return player;
  }

  test("a guest's nickname is on round cards and in the export, but not on the leaderboard", async () => {
    const guest = await named("Gus");
    const round = { id: `${randomUUID().slice(0, -1)}0`, hole: 1, course: "1-1-1-1-1-1-1-1-1" };
    const hole = { rules: "wrap", layout: formatLayout(dealLayout(1n)), lines: ["d"], conceded: "d", round };
    await saveBody(services.db, guest, `${round.id.slice(0, -1)}1`, hole);
    expect(await readScorecards(services, null, "wrap", "1-1-1-1-1-1-1-1-1")).toMatchObject([{ name: "Gus" }]);
    expect((await exportPlayer(services, guest)).player.nickname).toBe("Gus");

    const daily = await dailyOn(services, "2030-05-06");
    await daily.save(guest, daily.win);
    await daily.save(await named("Annie", "Ann"), daily.win);
    expect(new Set((await daily.board()).top.map(({ name }) => name))).toEqual(new Set([null, "Ann"]));
  });

  test("an obscene one is refused, unless the player already goes by it", async () => {
    const player = await createPlayer(services.db, "Old Bastard");
    await services.db.user.update({ where: { id: player.id }, data: { nickname: "Bitch" } });
    await expect(setNickname(services, player, "Bitch II")).rejects.toMatchObject({ code: "obscene_name" });
    for (const held of ["Bitch", "Old Bastard"]) expect((await setNickname(services, player, held)).name).toBe(held);
  });

  test("so is an obscene club name, unless the club already has it", async () => {
    const [owner, limited] = [await createPlayer(services.db), { ...services, limiter: NO_LIMITS }];
    const refusal = { code: "obscene_name" };
    await expect(createClub(limited, owner, { name: "The Wankers", rules: "wrap" }, "")).rejects.toMatchObject(refusal);
    const { id } = await createClub(limited, owner, { name: "Scunthorpe Swingers", rules: "wrap" }, "");
    await expect(renameClub(services, owner, id, "The Wankers")).rejects.toMatchObject(refusal);
    await services.db.club.update({ where: { id }, data: { name: "The Wankers" } });
    expect(await renameClub(services, owner, id, "The Wankers")).toEqual({ name: "The Wankers" });
  });

  test("an account with no nickname is told that its name is hidden", async () => {
    const [admin, player] = [await createPlayer(services.db, "Ad"), await createPlayer(services.db, "Rudy")];
    await services.db.user.update({ where: { id: admin.id }, data: { isAdmin: true } });
    await hideName(services, admin, player.id, true);
    expect(await readNickname(services, player)).toMatchObject({ nickname: null, isHidden: true });
  });

  test("a guest who emptied their nickname stays nameless in an account, until they choose another", async () => {
    const [guest, account] = [await named("Gus"), await createPlayer(services.db, "Augustus")];
    await setNickname(services, guest, null, true);
    await absorb(services, guest, account);
    expect(await readNickname(services, account)).toMatchObject({ nameless: true, accountName: "Augustus" });
    expect(await setNickname(services, account, "Gus")).toMatchObject({ nameless: false, name: "Gus" });
  });

  test("it follows a guest into an account that has none, and so does an admin's hiding it", async () => {
    const [fresh, settled] = [await createPlayer(services.db, "Ann"), await named("Bee", "Bea")];
    expect(await readNickname(services, fresh)).toEqual({
      nickname: null,
      name: null,
      accountName: "Ann",
      nameless: false,
      isHidden: false,
    });
    await absorb(services, await named("Gus"), fresh);
    await absorb(services, await named("Gus"), settled);
    expect([(await readNickname(services, fresh)).name, (await readNickname(services, settled)).name]).toEqual([
      "Gus",
      "Bee",
    ]);

    const [admin, rude, heir] = [settled, await named("Very rude"), await createPlayer(services.db, "Cy")];
    await services.db.user.update({ where: { id: admin.id }, data: { isAdmin: true } });
    expect((await findPlayers(services, admin, { name: "RUDE" })).players).toMatchObject([
      { id: rude.id, nickname: "Very rude" },
    ]);
    await hideName(services, admin, rude.id, true);
    await absorb(services, rude, heir);
    expect(await setNickname(services, heir, "Ruder")).toEqual({
      nickname: "Ruder",
      name: null,
      accountName: null,
      nameless: false,
      isHidden: true,
    });
  });
});
