import { member, PASSWORD, winDaily } from "../support/admin";
import { runGolf } from "../support/site";
import { expect, expectAccessible, test } from "./fixtures";

test("an admin reseeds, verifies, hides a name and voids a result, and the log says so", async ({ page, site }) => {
  const [admin, rude] = [await member(site, "Ada"), await member(site, "Rude <b>word</b>")];
  const { date } = await winDaily(rude);
  await page.request.post("/api/auth/sign-in/email", {
    data: { email: admin.email, password: PASSWORD },
    headers: { origin: site.url },
  });
  await page.goto("/admin");
  await expect(page.getByText("This page is for admins.")).toBeVisible();
  expect((await runGolf(["admin", "grant", admin.email], site.env)).code).toBe(0);
  await site.settled();

  await page.goto(`/daily?rules=wrap&date=${date}`);
  await page.getByRole("button", { name: "Report a name" }).click();
  await page.getByLabel("Name to report").selectOption("Rude <b>word</b>");
  await page.getByRole("button", { name: "Send the report" }).click();
  await expect(page.getByRole("dialog")).toContainText("The name is now in the admin’s queue");
  await page.goto("/account");
  await page.getByRole("link", { name: "Open the admin’s page" }).click();
  const queue = page.getByRole("region", { name: "Reported names" });
  await expect(queue).toContainText(/1 report since .*Rude <b>word/);
  await expect(page.getByRole("region", { name: "Players a day" })).toContainText(/day[1-9]\d*So far today/);
  const rates = page.getByRole("region", { name: "Win rates" });
  await rates.getByRole("radio", { name: "Wrap" }).check();
  await expect(rates.getByRole("table", { name: "by weekday" })).toContainText("%");
  await expect(page.getByRole("region", { name: "Mail" })).toContainText(
    /The site sends no mail|No mail has been held up/,
  );
  await expect(page.getByRole("region", { name: "Backups" })).toContainText(/The latest is golf-[\d-]+\.jsonl\.gz/);

  const pool = page.getByRole("region", { name: "Queens on Kings pool" });
  await pool.getByLabel("New size").fill("100000");
  await pool.getByRole("button", { name: "Reseed" }).dblclick({ delay: 80 });
  await expect(pool.getByRole("progressbar", { name: "Reseed" })).toHaveAttribute("value", /^[1-9]/);
  await expect(page.locator(".notice")).toHaveCount(0);
  await pool.getByRole("button", { name: "Cancel" }).click();
  await expect(pool).toContainText("The last reseed was cancelled.");
  await pool.getByLabel("New size").fill("6");
  await pool.getByRole("button", { name: "Reseed" }).click();
  await expect(pool).toContainText("6 shuffles, seeded just now");
  await pool.getByRole("button", { name: "Verify again" }).click();
  await expect(pool).toContainText("Solved 14 of 14 deals again: 0 faults.");

  const dailies = page.getByRole("region", { name: "Dailies" });
  await dailies.getByRole("radio", { name: "Wrap" }).check();
  await dailies.getByRole("row", { name: date }).getByRole("button").click();
  const result = dailies.getByRole("listitem").filter({ hasText: "Rude <b>word</b>" }).first();
  await result.getByRole("button", { name: "Hide name" }).click();
  await expect(result).toContainText("(hidden)");
  await expect(queue).toContainText("No report is waiting.");
  await result.getByRole("button", { name: "Open" }).click();
  await page.getByRole("button", { name: "Void this result" }).click();
  await page.getByRole("button", { name: "Void it" }).click();
  await expect(page.getByRole("region", { name: "Games", exact: true })).toContainText("voided");
  await page.getByLabel("Part of a name").fill("rude <");
  await page.getByRole("button", { name: "Find" }).click();
  const [names, games] = ["Names", "Games"].map((name) => page.getByRole("region", { name, exact: true }));
  await expect(games).toContainText("(hidden)");
  await names.getByRole("button", { name: "Show name" }).click();
  await expect(games).not.toContainText("(hidden)");
  await expect(page.getByRole("region", { name: "Audit log" })).toContainText(
    /result voided.*game opened.*name hidden/,
  );

  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a player starts their statistics afresh, and changes their mind", async ({ page, site }) => {
  const player = await member(site);
  await winDaily(player);
  await page.request.post("/api/auth/sign-in/email", {
    data: { email: player.email, password: PASSWORD },
    headers: { origin: site.url },
  });
  await page.goto("/stats");
  await page.getByRole("radio", { name: "Wrap" }).check();
  await page.getByRole("button", { name: "Start my statistics afresh" }).click();
  await page.getByRole("button", { name: "Start afresh" }).click();
  await expect(page.locator(".notice")).toHaveText("Your statistics have started afresh.");
  await expect(page.locator(".notice")).toBeInViewport();
  await expect(page.getByText("no games with these rules since your fresh start")).toBeVisible();
  await page.getByRole("button", { name: "Count all my games again" }).click();
  await expect(page.getByText("Won unassisted")).toBeVisible();
});

test("a script that the page did not bring is not run", async ({ page, errors }) => {
  await page.goto("/admin");
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", () => resolve(true));
        Object.assign(window, { ran: () => resolve(false) });
        document.head.append(Object.assign(document.createElement("script"), { textContent: "ran()" }));
      }),
  );
  expect(blocked).toBe(true);
  await expect.poll(() => errors).toEqual([expect.stringContaining("Content Security Policy")]);
  errors.length = 0;
});
