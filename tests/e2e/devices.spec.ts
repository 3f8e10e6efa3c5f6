import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { PASSWORD } from "../support/admin";
import { runGolf } from "../support/site";
import {
  button,
  click,
  currentGame,
  currentLog,
  expectSaved,
  expectStock,
  figure,
  openTable,
  press,
  setPageHidden,
  storedGames,
} from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const signedIn = (page: Page) => expect(page.getByRole("heading", { name: "Signed in as Ann" })).toBeVisible();
const comeBackTo = (page: Page) => setPageHidden(page, false);

async function signUp(page: Page, base = "") {
  const email = `${randomUUID().slice(0, 8)}@example.com`;
  await page.goto(`${base}/account`);
  await page.getByRole("radio", { name: "I am new" }).check();
  await page.getByLabel("Name").fill("Ann");
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Create account").click();
  await signedIn(page);
  return email;
}

async function signIn(page: Page, email: string, password = PASSWORD) {
  await page.goto("/account");
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Sign in").click();
  await signedIn(page);
}

async function linkByCode(from: Page, to: Page) {
  await from.goto("/account");
  await button(from, "Show a code").click();
  await expect(from.getByRole("img", { name: /QR code/ })).toBeVisible();
  await to.goto(`/link#${await from.locator("output").textContent()}`);
  await expect(to.getByLabel("Code")).toHaveValue(/^\w{4}-\w{4}$/);
  await button(to, "Join and continue here").click();
  await to.waitForURL("/");
}

const JOININGS = {
  "as a guest, by code": linkByCode,
  "signed in": async (from: Page, to: Page) => {
    await signIn(to, await signUp(from));
    await to.goto("/");
  },
};

for (const [how, join] of Object.entries(JOININGS)) {
  test(`one game goes phone, laptop, phone, ${how}`, async ({ page: laptop, device }) => {
    const phone = await device(PHONE);
    await openTable(laptop, "/deal/7");
    await click(laptop, "d");
    await expectSaved(laptop);
    await openTable(phone, "/deal/53574");
    await click(phone, "33d");
    await expectSaved(phone);
    const { id, elapsedMs } = await currentGame(phone);

    await join(phone, laptop);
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
}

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

test("a guest whose cookie has gone is told, and can carry on with the same games", async ({ page, context }) => {
  await openTable(page);
  await press(page, "dd");
  await expectSaved(page);
  await context.clearCookies();
  await page.reload();
  await expect(button(page, "On this device only")).toBeVisible();
  await page.getByRole("link", { name: "Sign in to keep saving" }).click();
  await button(page, "Carry on as a new guest").click();
  await expect
    .poll(async () => (await (await page.request.get("/api/games")).json()).games)
    .toMatchObject([{ lines: ["dd"] }]);
});

test("signing out warns of unsent moves, then leaves nothing in any tab", async ({ page, context }) => {
  await signUp(page);
  await expectAccessible(page);
  const table = await context.newPage();
  await context.route("**/api/games/*", (route) => route.abort());
  await openTable(table, "/deal/2");
  await press(table, "dd");
  await expect.poll(() => currentLog(page)).toBe("dd");

  await button(page, "Sign out").click();
  await expect(page.getByRole("dialog")).toContainText("The latest moves of 1 game have not reached the server");
  await expectAccessible(page);
  await button(page, "Sign out anyway").click();
  await expect(button(page, "Sign in")).toBeVisible();
  await expectStock(table, 16);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["golf:1:era"]);
  expect(await context.cookies()).toEqual([]);
});

test("a revoked device keeps its moves, and sends them once signed in with a reset password", async ({
  page,
  device,
  site,
}) => {
  const email = await signUp(page);
  const phone = await device(PHONE);
  await signIn(phone, email);
  await openTable(phone, "/deal/2");
  await page.reload();
  await page.getByRole("button", { name: /^Revoke/ }).click();
  await expect(page.getByRole("button", { name: /^Revoke/ })).toBeHidden();
  await press(phone, "ddd");
  await expect(button(phone, "On this device only")).toBeVisible();

  await phone.goto("/account");
  await phone.getByText("Forgotten your password?").click();
  await expect(phone.getByText("Ask its operator for a reset link")).toBeVisible();
  await phone.goto((await runGolf(["reset-link", email], { ...site.env, GOLF_URL: site.url })).stdout.trim(), {
    waitUntil: "networkidle",
  });
  await phone.getByLabel("New password").fill("another password");
  await button(phone, "Set password").click();
  await expect(phone.getByText("Your password is changed")).toBeVisible();
  await signIn(phone, email, "another password");
  await expect
    .poll(async () => (await (await phone.request.get("/api/games")).json()).games)
    .toMatchObject([{ lines: ["ddd"] }]);
});

test("a player changes name and password, adds a passkey, signs in with it, and deletes everything", async ({
  page,
  context,
  site,
}) => {
  const cdp = await context.newCDPSession(page);
  await cdp.send("WebAuthn.enable");
  const options = {
    protocol: "ctap2",
    transport: "internal",
    hasResidentKey: true,
    hasUserVerification: true,
    isUserVerified: true,
  } as const;
  await cdp.send("WebAuthn.addVirtualAuthenticator", { options });
  const base = site.url.replace("127.0.0.1", "localhost");
  const email = await signUp(page, base);

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another password");
  await button(page, "Change password").click();
  await expect(page.getByText("Password changed.")).toBeVisible();
  await page.getByLabel("Name").fill("Ann <i>B</i>");
  await button(page, "Change name").click();
  await expect(page.getByRole("heading", { name: "Signed in as Ann <i>B</i>" })).toBeVisible();
  await button(page, "Add a passkey").click();
  await expect(page.getByText("Passkey 1")).toBeVisible();
  await button(page, "Sign out").click();
  await expect(button(page, "Use a passkey")).toBeVisible();

  await openTable(page, `${base}/deal/2`);
  await press(page, "d");
  await expectSaved(page);
  await page.goto(`${base}/account`);
  await button(page, "Use a passkey").click();
  await signedIn(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /Download/ }).click(),
  ]);
  const exported = JSON.parse((await (await download.createReadStream()).toArray()).join(""));
  expect(exported).toMatchObject({ player: { email }, games: [{ lines: ["d"] }], passkeys: [{}] });

  await button(page, "Delete my account").click();
  await button(page, "Delete everything").click();
  await expect(page.getByText("Nothing about you is held")).toBeVisible();
  expect([await storedGames(page), await site.sql("SELECT 1 FROM users WHERE email = $1", [email])]).toEqual([[], []]);
});
