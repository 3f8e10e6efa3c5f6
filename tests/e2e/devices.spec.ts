import type { Page } from "@playwright/test";
import { linesOnServer, signIn, signUp } from "../support/account-page";
import {
  button,
  click,
  currentGame,
  expectSaved,
  expectStock,
  figure,
  openTable,
  press,
  setPageHidden,
} from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const comeBackTo = (page: Page) => setPageHidden(page, false);

async function linkByCode(from: Page, to: Page) {
  await from.goto("/account");
  await button(from, "Show a code").click();
  await expect(from.getByRole("img", { name: /QR code/ })).toBeVisible();
  await to.goto(`/link#${await from.locator("output").textContent()}`);
  await expect(to.getByLabel("Code")).toHaveValue(/^\w{4}-\w{4}$/);
  await button(to, "Join and continue here").click();
  await to.waitForURL("/");
}

test("one game goes phone, laptop, phone, as a guest, by code", async ({ page: laptop, device }) => {
  const phone = await device(PHONE);
  await openTable(laptop, "/deal/7");
  await click(laptop, "d");
  await expectSaved(laptop);
  await openTable(phone, "/deal/53574");
  await click(phone, "33d");
  await expectSaved(phone);
  const { id, elapsedMs } = await currentGame(phone);

  await linkByCode(phone, laptop);
  await expect(figure(laptop, "Moves")).toHaveText("3");
  expect((await currentGame(laptop)).elapsedMs).toBeGreaterThanOrEqual(elapsedMs);
  await openTable(phone, "/");
  await click(laptop, "dd");
  await expectSaved(laptop);

  await comeBackTo(phone);
  await expectStock(phone, 13);
  expect(await currentGame(phone)).toMatchObject({ id, lines: ["33ddd"] });
  await phone.goto("/games");
  await expect(phone.getByRole("listitem")).toHaveText([/Deal 53574/, /Deal 7 /]);
  await expectAccessible(phone);
  await phone.getByRole("link", { name: "Resume" }).last().click();
  await expectStock(phone, 15);
});

test("signing in on a laptop brings the phone's game, and keeps the laptop's own", async ({ page: laptop, device }) => {
  const phone = await device(PHONE);
  for (const [page, path, moves] of [
    [laptop, "/deal/7", "d"],
    [phone, "/deal/53574", "33d"],
  ] as const) {
    await openTable(page, path);
    await press(page, moves);
    await expectSaved(page);
  }
  await signIn(laptop, await signUp(phone));
  await openTable(laptop, "/");
  await expect(figure(laptop, "Moves")).toHaveText("3");
  await expect.poll(() => linesOnServer(phone)).toEqual(["33d", "d"]);
});

test("when devices diverge both lines are kept, and the player picks", async ({ page: laptop, device }) => {
  const phone = await device(PHONE);
  await openTable(phone, "/deal/53574");
  await click(phone, "3");
  await linkByCode(phone, laptop);
  await openTable(phone, "/");
  await expect(figure(laptop, "Moves")).toHaveText("1");

  await phone.context().setOffline(true);
  await click(phone, "dd");
  await expect(button(phone, "On this device only")).toBeVisible();
  await click(laptop, "31");
  await expectSaved(laptop);
  await phone.context().setOffline(false);

  await button(phone, "Played elsewhere too").click();
  await expectAccessible(phone);
  await expect(phone.getByRole("button", { name: /Stay with this one/ })).toContainText(
    "34 cards left in the columns, 14 in the stock",
  );
  await phone.getByRole("button", { name: /Switch/ }).click();
  await expectStock(phone, 16);
  await expectSaved(phone);
  expect((await currentGame(phone)).lines).toEqual(["3dd", "331"]);
});

test("tabs follow each other, and lose no move", async ({ page, context }) => {
  await openTable(page);
  const other = await context.newPage();
  await openTable(other);
  for (let draws = 1; draws <= 4; draws++) {
    const [mover, follower] = draws % 2 ? [page, other] : [other, page];
    await press(mover, "d");
    await expectStock(follower, 16 - draws);
  }
  await expectSaved(page);
  expect((await (await page.request.get("/api/games")).json()).games).toMatchObject([{ lines: ["dddd"] }]);
});

test("a game played in another tab is offered, and does not push aside the one in play", async ({ page, context }) => {
  await openTable(page);
  await press(page, "d");
  await expectSaved(page);
  const other = await context.newPage();
  await openTable(other, "/deal/2");
  await press(other, "ddd");
  await expect(button(page, "Go to your latest game")).toBeVisible();
  await expectStock(page, 15);
  await button(page, "Go to your latest game").click();
  await expectStock(page, 13);
});

test("a code is in view on a small phone, and gives way to the device that used it", async ({
  page: laptop,
  device,
}) => {
  const phone = await device({ ...PHONE, viewport: { width: 390, height: 720 } });
  await openTable(phone, "/deal/7");
  await click(phone, "d");
  await expectSaved(phone);
  await phone.goto("/account");
  // As low on the screen as it can be pressed.
  await button(phone, "Show a code").evaluate((element) => element.scrollIntoView({ block: "end" }));
  await button(phone, "Show a code").click();
  for (const part of [phone.locator("output"), phone.getByRole("img", { name: /QR code/ })])
    await expect(part).toBeInViewport({ ratio: 1 });

  await laptop.request.post("/api/device-links/redeem", {
    data: { code: await phone.locator("output").textContent() },
  });
  await expect(phone.getByText(/has joined/)).toBeVisible();
  await expect(phone.locator("output")).toBeHidden();
  await expect(phone.getByRole("button", { name: /^Revoke/ })).toHaveCount(1);
});

test("a code goes on showing when another device signs in by password", async ({ page, device }) => {
  const email = await signUp(page);
  await button(page, "Show a code").click();
  const code = await page.locator("output").textContent();
  await signIn(await device(), email);
  // The second of these was asked for after the sign-in, and the first has been shown by then.
  for (let polls = 0; polls < 2; polls++) await page.waitForResponse(/device-links\/|list-sessions/);
  await expect(page.locator("output")).toHaveText(code!);
  await expect(page.getByText(/has joined/)).toHaveCount(0);
});
