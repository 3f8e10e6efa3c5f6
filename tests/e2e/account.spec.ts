import { signedIn, signUp, submitSignUp } from "../support/account-page";
import { member, PASSWORD } from "../support/admin";
import { expectNotice } from "../support/notice";
import { button, expectSaved, openTable, press, storedGames, tap } from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

test("a newcomer is offered an account, and a known address leads to signing in", async ({ device, site }) => {
  const { email } = await member(site, "Ann");
  const page = await device({ viewport: { width: 320, height: 640 }, colorScheme: "dark" });
  await page.goto("/account");
  await expect(button(page, "Create account")).toBeVisible();
  await expect(page.getByRole("list", { name: "What an account gives" })).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);

  await submitSignUp(page, email);
  await expect(page.getByText("That address already has an account. Sign in to it here.")).toBeVisible();
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await signedIn(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("a player changes name, password and address, adds a passkey, signs in with it, and deletes everything", async ({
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
  const mistyped = await signUp(page, base);

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another password");
  await button(page, "Change password").click();
  await expect(page.getByText("Password changed.")).toBeVisible();
  for (const label of ["Current password", "New password"]) await expect(page.getByLabel(label)).toHaveValue("");
  const email = `new-${mistyped}`;
  await page.getByText("Use another address").click();
  await page.getByLabel("New address").fill(email);
  await page.getByLabel("Your password").fill("another password");
  await button(page, "Change address").click();
  await expect(page.getByText(email)).toBeVisible();
  await page.getByLabel("Name, shown").fill("Ann <i>B</i>");
  await button(page, "Change name").click();
  await expect(page.getByRole("heading", { name: "Signed in as Ann <i>B</i>" })).toBeVisible();
  await button(page, "Add a passkey").click();
  await expect(page.getByText("Passkey 1")).toBeVisible();
  await button(page, "Sign out").click();
  await expect(button(page, "Use a passkey")).toBeVisible();

  await openTable(page, `${base}/deal/2`);
  await press(page, "d");
  await expectSaved(page);
  await page.goto(`${base}/account#sign-in`);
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
  await expectNotice(page, "Your account and its games have been deleted.");
  await expect(page.getByText("Nothing about you is held")).toBeVisible();
  expect([await storedGames(page), await site.sql("SELECT 1 FROM users WHERE email = $1", [email])]).toEqual([[], []]);
});

test("a reset link that is spent says so before a password is typed", async ({ page, site }) => {
  const { id } = await member(site, "Ann");
  await site.sql(
    `INSERT INTO verifications (id, identifier, value, "expiresAt", "updatedAt")
     VALUES ($1, 'reset-password:' || $1, $1, now() + interval '1 hour', now())`,
    [id],
  );
  await page.goto(`/account/reset#${id}`);
  await page.getByLabel("New password").fill("a brand new one");
  await button(page, "Set password").click();
  await expect(page.getByText("Your password is changed.")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("This link is incomplete, used");
  await expect(page.getByLabel("New password")).toHaveCount(0);
});

test("a failure stays in view above a dialog and after it, and news outlasts a change of page", async ({
  device,
  site,
}) => {
  const ann = await member(site, "Ann");
  const page = await device(PHONE);
  await page.goto("/link");
  await page.getByLabel("Code").fill("AAAA-AAAA");
  await tap(button(page, "Join and continue here"));
  await expectNotice(page, "That code is wrong");
  await expectAccessible(page);
  await page.getByLabel("Code").fill((await ann.post("/api/device-links")).body.code);
  await tap(button(page, "Join and continue here"));
  await expectNotice(page, "This device now shares your games.");
  await expect(page).toHaveURL("/");
  await tap(button(page, "Dismiss"));
  await expect(page.locator(".notice")).toHaveCount(0);

  await page.route("**/api/health", (route) => route.abort());
  await tap(button(page, "Settings"));
  await tap(page.getByRole("dialog").getByRole("button", { name: "Deutsch" }));
  await expectNotice(page, "the language will change when it next can");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectNotice(page, "the language will change when it next can");
});
