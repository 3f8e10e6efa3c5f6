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
  await page.reload();

  await site.settled();
  await page.reload();
  await expect(page.getByRole("region", { name: "Mail" })).toContainText(
    /The site sends no mail|No mail has been held up/,
  );
  await expect(page.getByRole("region", { name: "Backups" })).toContainText(/The latest is golf-[\d-]+\.jsonl\.gz/);

  const pool = page.getByRole("region", { name: "Queens on Kings pool" });
  await pool.getByLabel("New size").fill("100000");
  await pool.getByRole("button", { name: "Reseed" }).click();
  await expect(pool.getByRole("progressbar", { name: "Reseed" })).toHaveAttribute("value", /^[1-9]/);
  await pool.getByRole("button", { name: "Cancel" }).click();
  await expect(pool).toContainText("The last reseed was cancelled.");
  await pool.getByLabel("New size").fill("120");
  await pool.getByRole("button", { name: "Reseed" }).click();
  await expect(pool).toContainText("120 deals, seeded just now");
  await pool.getByRole("button", { name: "Verify again" }).click();
  await expect(pool).toContainText("Solved 160 of 160 deals again: 0 faults.");

  await page.getByRole("radio", { name: "Wrap" }).check();
  await page.getByRole("row", { name: date }).getByRole("button").click();
  const result = page.getByRole("listitem").filter({ hasText: "Rude <b>word</b>" }).first();
  await result.getByRole("button", { name: "Hide name" }).click();
  await expect(result).toContainText("(hidden)");
  await result.getByRole("button", { name: "Open" }).click();
  await page.getByRole("button", { name: "Void this result" }).click();
  await page.getByRole("button", { name: "Void it" }).click();
  await expect(page.getByRole("region", { name: "Games" })).toContainText("voided");
  await page.getByLabel("Part of a name").fill("rude <");
  await page.getByRole("button", { name: "Find" }).click();
  await expect(page.getByRole("region", { name: "Names" })).toContainText("(hidden)");
  await expect(page.getByRole("region", { name: "Audit log" })).toContainText(
    /result voided.*game opened.*name hidden/,
  );

  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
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
