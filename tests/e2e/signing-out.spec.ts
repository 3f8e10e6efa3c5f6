import { linesOnServer, signedIn, signIn, signUp, submitSignUp } from "../support/account-page";
import { runGolf } from "../support/site";
import { button, currentLog, expectSaved, expectStock, openTable, press, setPageHidden } from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

/** The one that stays lets this browser past strangers' wrong passwords, and signs nobody in. */
const cookieNames = async (context) => (await context.cookies()).map(({ name }) => name);

test("a guest whose cookie has gone is told, and the games come into a new account", async ({ page, context }) => {
  await openTable(page);
  await press(page, "dd");
  await expectSaved(page);
  await context.clearCookies();
  await page.reload();
  await expect(button(page, "On this device only")).toBeVisible();
  await page.getByRole("link", { name: "Sign in to keep saving" }).click();
  await expect(button(page, "Carry on as a new guest")).toBeVisible();
  await expectAccessible(page);
  await submitSignUp(page);
  await signedIn(page);
  await expect(page.getByLabel("Name, shown")).toHaveValue("Ann");
  await openTable(page);
  await press(page, "d");
  await expectSaved(page);
  expect(await linesOnServer(page)).toEqual(["ddd"]);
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
  await expect.poll(() => cookieNames(context)).toEqual(["golf-known"]);
  // Settings and the tips already given are the browser's, and name no player or game.
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).sort()))
    .toEqual(["golf:1:era", "golf:1:preferences", "golf:1:rewrites", "golf:1:tips"]);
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
  await expect.poll(() => linesOnServer(phone)).toEqual(["ddd"]);
});

test("an open table learns that its account has been deleted, and saves new play as a guest", async ({
  page,
  device,
}) => {
  const phone = await device(PHONE);
  await signIn(phone, await signUp(page));
  await openTable(phone, "/deal/2");
  await press(phone, "ddd");
  await expectSaved(phone);
  await page.request.delete("/api/me");
  await setPageHidden(phone, false);
  await expectStock(phone, 16);
  await press(phone, "d");
  await expectSaved(phone);
  expect(await linesOnServer(phone)).toEqual(["d"]);
});

test("on a stalled connection, signing out clears every tab at once, and the site is told later", async ({
  page,
  context,
}) => {
  await signUp(page);
  const other = await context.newPage();
  await other.goto("/account");
  await signedIn(other);
  await context.route("**/api/**", () => {});
  await button(page, "Sign out").click();
  for (const tab of [page, other])
    await expect(tab.getByText("Nothing about you is held on this device.")).toBeVisible();
  await expect(other.getByLabel("Name, shown")).toBeHidden();
  await Promise.all([page.close(), other.close()]);

  await context.unrouteAll({ behavior: "ignoreErrors" });
  const next = await context.newPage();
  await next.goto("/account");
  await expect(button(next, "Create account")).toBeVisible();
  await expect.poll(() => cookieNames(context)).toEqual(["golf-known"]);
});
