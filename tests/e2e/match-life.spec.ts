// Matches among people who wander off, open tabs, lose their connection and set their clocks.
import type { Page } from "@playwright/test";
import { PLAIN_HOST } from "../support/browser";
import { playHole, simpleMove } from "../support/matches";
import type { TestSite } from "../support/site";
import { button, expectStock, figure, pile, result, tap } from "../support/table";
import { guest, type Visitor } from "../support/visitor";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const notice = (page: Page) => page.getByRole("complementary", { name: "Live match" });

async function signIn(page: Page, player: Visitor, url: string) {
  const cookies = player.cookie().split("; ");
  await page
    .context()
    .addCookies(cookies.map((pair) => ({ name: pair.split("=")[0], value: pair.slice(pair.indexOf("=") + 1), url })));
}

/** Ann's lobby, in which `page` is Bo's. Everyone else plays through the API. */
async function lobby(site: TestSite, page: Page, { holes = 3, others = [] as string[] } = {}) {
  const players: Visitor[] = [];
  for (const nickname of ["Ann", "Bo", ...others]) {
    players.push(await guest(site));
    await players.at(-1)!.put("/api/me/nickname", { nickname });
  }
  const [ann, bo] = players;
  const { id, invite } = (await ann.post("/api/matches", { rules: "wrap", holes })).body;
  for (const player of [...players.slice(2), bo]) await player.post("/api/matches/join", { invite });
  // However slow the test, Ann is not away until it says so.
  await site.sql(`UPDATE match_seats SET "dueAt" = now() + interval '1 hour' WHERE "userId" = $1`, [ann.id]);
  await signIn(page, bo, site.url);
  const path = `/api/matches/${id}`;
  return {
    players,
    id,
    invite,
    path,
    runOut: (player: Visitor) =>
      site.sql(`UPDATE match_seats SET "dueAt" = now() WHERE "matchId" = $1 AND "userId" = $2`, [id, player.id]),
    finish: async (player: Visitor) =>
      playHole(
        (await player.get(path)).body,
        async (hole, moves) => (await player.put(`${path}/moves`, { hole, moves })).body,
      ),
  };
}

test("a player who is elsewhere on the site hears the start, and is led back from any page", async ({
  site,
  device,
}) => {
  const page = await device(PHONE);
  const { id, path, players, runOut, finish } = await lobby(site, page);
  const [ann, bo] = players;
  await page.addInitScript(() => {
    localStorage.setItem("golf:1:preferences", '{"sound":"on"}');
    AudioBufferSourceNode.prototype.start = () => void (document.documentElement.dataset.heard = "yes");
  });
  await page.goto(`/match/${id}`);
  await tap(page.getByRole("link", { name: "See how to play" }));
  await expect(notice(page)).toContainText("Your match has not started yet.");
  await expect(page.locator("html")).not.toHaveAttribute("data-heard");
  await ann.post(`${path}/start`);
  await expect(notice(page)).toContainText("Your clock is running.");
  await expect(page.locator("html")).toHaveAttribute("data-heard");
  await expect(page).toHaveTitle(/^Your move/);
  await expectAccessible(page);

  await finish(ann);
  await runOut(bo);
  await expect(notice(page)).toContainText("You missed a hole.");
  await page.goto("/");
  await expectStock(page, 16);
  await tap(notice(page).getByRole("link"));
  await expect(result(page)).toContainText("You made no move in time, so hole 1 was conceded for 35.");
  await tap(button(page, "Play hole 2"));
  await expect.poll(async () => (await ann.get(path)).body.players[1].isAway).toBe(false);
});

test("the clock runs true when the device's is set back, and offline plays that came too late are told of", async ({
  site,
  page,
  context,
}) => {
  const { id, path, players, runOut, finish } = await lobby(site, page);
  const [ann, bo] = players;
  let match = (await ann.post(`${path}/start`), await bo.get(path)).body;
  while (simpleMove(match) === "d")
    match = (await bo.put(`${path}/moves`, { hole: 1, moves: `${match.you.moves}d` })).body;
  await page.goto(`/match/${id}`);
  const limit = figure(page, "Move in");
  await expect(limit).toHaveText(/^1:/);
  const shown = await limit.innerText();
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() - 600_000;
  });
  await expect(limit).not.toHaveText(shown);
  await expect(limit).toHaveText(/^[01]:/);

  await context.setOffline(true);
  await pile(page, simpleMove(match)).click();
  await expect(page.locator(".caption .tip")).toContainText("your clock still runs");
  const { match: ended } = await finish(ann);
  await runOut(bo);
  await expect.poll(async () => (await ann.get(path)).body.hole).toBe(2);
  await context.setOffline(false);
  await expect(result(page)).toContainText(
    "conceded for 35. 1 card that you played on hole 1 did not reach the site in time.",
  );

  await expect(result(page)).toContainText("Your clock is already running");

  await test.step("between holes, the header and the rivals are both of the hole that has ended", async () => {
    await expect(page.locator(".scoreboard")).toContainText("Hole 1 of 3");
    await expect(page.locator(".rivals .sr-only")).toHaveText(`Ann scored ${ended.players[0].scores[0]}.`);
  });
});

test("seven tabs on matches all follow and play over plain HTTP", async ({ site, page, context }) => {
  const url = site.url.replace(/127\.0\.0\.1|localhost/, PLAIN_HOST);
  const player = await guest(site);
  await signIn(page, player, url);
  const tabs = [];
  while (tabs.length < 7) {
    const { id } = (await player.post("/api/matches", { holes: 1 })).body;
    await player.post(`/api/matches/${id}/seats`, { bot: "careless" });
    const tab = await context.newPage();
    await tab.goto(`${url}/match/${id}`);
    await expect(button(tab, "Start the match")).toBeVisible();
    tabs.push({ id, tab });
  }
  expect(await tabs[0].tab.evaluate(() => "locks" in navigator)).toBe(false);
  for (const { id, tab } of [tabs[0], tabs[6]]) {
    await player.post(`/api/matches/${id}/start`);
    await expectStock(tab, 16);
    await pile(tab, "d").click();
    await expectStock(tab, 15);
  }
});

test("an invitation says what it is for, and a lobby goes on without its host", async ({ site, page, device }) => {
  const { id, invite, players, runOut } = await lobby(site, page);
  const invited = await device(PHONE);
  await invited.goto(`/match/join#${invite}`);
  await expect(invited.getByRole("heading", { name: "A match hosted by Ann" })).toBeVisible();
  await expect(invited.getByText("3 holes, Wrap rules")).toBeVisible();

  await page.goto(`/match/${id}`);
  await expect(page.getByText("Waiting for Ann to start")).toBeVisible();
  await runOut(players[0]);
  await expect(page.locator(".seats li")).toHaveText(["Annaway", "Boyou, host"]);
  await button(page, "Start the match").click();
  await expectStock(page, 16);
  await invited.reload();
  await expect(invited.getByText("This match has already started")).toBeVisible();
  await expect(button(invited, "Join the match")).toHaveCount(0);
});

test("the last of eight sees their own row on a small phone, and how the rematch stands", async ({ site, device }) => {
  const page = await device({ ...PHONE, viewport: { width: 360, height: 640 } });
  const others = ["Alexandra Smith", "Alexander Jones", "Sam", "Sam", "Cy", "Di"];
  const { id, path, players, runOut } = await lobby(site, page, { holes: 1, others });
  const [ann, bo] = players;
  await page.goto(`/match/${id}`);
  await expect(page.locator(".seats .name")).toContainText(["Alexandra Smith", "Alexander Jones", "Sam #4", "Sam #5"]);
  await ann.post(`${path}/start`);
  for (const player of players) await runOut(player);
  await button(page, "Rematch").waitFor();
  await expect(result(page).locator("tr[aria-current]")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Rematch")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#results tbody tr:visible")).toHaveCount(8);

  const next = `/api/matches/${(await ann.post(`${path}/rematch`)).body.id}`;
  await expect(button(page, "Join the rematch")).toBeVisible();
  await bo.post(`${path}/rematch`);
  await ann.send("DELETE", `${next}/seats/2`);
  await expect(result(page)).toContainText("The host has removed you from the rematch.");
  await expect(result(page).getByRole("button")).toHaveCount(0);
  await ann.post(`${next}/seats`, { bot: "careless" });
  await ann.post(`${next}/start`);
  await expect(result(page)).toContainText("The rematch has started without you.");
});
