import { randomUUID } from "node:crypto";
import type { Locator } from "@playwright/test";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { HOLE_NUMBERS, holeGameId } from "@/lib/engine/round";
import { PASSWORD } from "../support/admin";
import { button, losingLine, openTable, tap } from "../support/table";
import { guest } from "../support/visitor";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

test.use(PHONE);

const DEAL = { rules: "wrap", layout: formatLayout(dealLayout(2n)) } as const;

async function named(site, nickname: string | null) {
  const player = await guest(site);
  await player.put("/api/me/nickname", { nickname });
  return player;
}

/** Where a piece of an element's text is drawn. */
const leftOf = (element: Locator, piece: string) =>
  element.evaluate((element, piece) => {
    const [text, range] = [element.firstChild!, new Range()];
    const start = text.textContent!.indexOf(piece);
    range.setStart(text, start);
    range.setEnd(text, start + piece.length);
    return range.getBoundingClientRect().left;
  }, piece);

test("a club's owner tells its members apart, reports one, and sees each action confirmed", async ({ page, site }) => {
  await page.request.post("/api/auth/sign-in/anonymous", { data: {} });
  await page.request.put("/api/me/nickname", { data: { nickname: "דני" } });
  const { id, invite } = await (
    await page.request.post("/api/clubs", { data: { name: "Fore", rules: "wrap" } })
  ).json();
  const members = await Promise.all([null, null, "Sam", "Sam"].map((name) => named(site, name)));
  for (const member of members) await member.post("/api/clubs/join", { invite });
  await members[0].post(`/api/clubs/${id}/leave`);

  await page.goto(`/clubs/${id}`);
  await tap(page.getByText("Members and settings"));
  const names = page.locator("details li > :first-child");
  await expect(names).toHaveText([/דני.* \(you\)/, "Player 3", "Sam #4", "Sam #5"]);
  expect(await leftOf(names.first(), "you")).toBeGreaterThan(await leftOf(names.first(), "דני"));

  await tap(button(page, "Replace the invitation"));
  await page.getByRole("dialog").getByRole("button", { name: "Replace the invitation" }).press("Enter");
  await expect(page.getByText("The invitation link is a new one.")).toBeInViewport({ ratio: 1 });

  await tap(button(page, "Report a name"));
  await page.getByLabel("Name to report").selectOption("Sam");
  await button(page, "Send the report").press("Enter");
  await expect(page.getByText("The name is now in the admin’s queue")).toBeVisible();
  await page.keyboard.press("Escape");

  await page.getByRole("group", { name: "Sam #5" }).getByRole("button", { name: "Make owner" }).press("Enter");
  await page
    .getByRole("dialog", { name: "Hand the club to Sam #5?" })
    .getByRole("button", { name: "Make owner" })
    .press("Enter");
  await expect(page.getByText("Sam #5 now owns the club.")).toBeInViewport();
});

test("an account that empties the nickname takes a challenge with no name, and is told when its name is hidden", async ({
  page,
  site,
}) => {
  const sender = await named(site, "Ann");
  const game = randomUUID();
  await sender.put(`/api/games/${game}`, { ...DEAL, lines: [losingLine(DEAL)] });
  const { id } = (await sender.post("/api/challenges", { game })).body;
  const email = `${randomUUID()}@example.com`;
  await page.request.post("/api/auth/sign-up/email", { data: { name: "Beatrice", email, password: PASSWORD } });

  await page.goto(`/c/${id}`);
  await expect(page.getByLabel("Your nickname")).toHaveValue("Beatrice");
  await page.getByLabel("Your nickname").clear();
  await tap(button(page, "Take the challenge"));
  await page.waitForURL(/\/play/);
  expect((await sender.get(`/api/challenges/${id}`)).body.takers).toMatchObject([{ name: null }]);

  await site.sql('UPDATE users SET "nameHidden" = true WHERE email = $1', [email]);
  await page.goto("/account");
  await expect(page.getByText("admin keeps this name from other players")).toBeVisible();
  await expect(page.getByText("admin has hidden your name")).toBeVisible();
});

test("a round's card on a phone shows four friends' scores, under names that differ", async ({ page, site }) => {
  const course = HOLE_NUMBERS.map((hole) => (hole === 1 ? 2 : 7000 + hole)).join("-");
  for (const name of ["Alexandra Smith", "Alexander Jones", "Alexandria Brown", "Bo"]) {
    const round = { id: holeGameId(randomUUID(), 0), hole: 1, course };
    await (
      await named(site, name)
    ).put(`/api/games/${holeGameId(round.id, 1)}`, { ...DEAL, lines: ["d"], conceded: "d", round });
  }
  await openTable(page, `/round?rules=wrap&course=${course}`);
  const card = page.getByRole("region", { name: "Scorecard" });
  await expect(card.getByRole("columnheader", { name: "Bo" })).toBeAttached();
  expect(await card.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await card.locator("thead").scrollIntoViewIfNeeded();
  for (const initial of "SJB") await expect(card.getByText(initial, { exact: true })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});
