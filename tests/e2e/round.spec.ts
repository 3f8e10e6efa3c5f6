import { formatScore } from "@/lib/messages/format";
import {
  bestRoute,
  button,
  currentGame,
  expectSaved,
  expectStock,
  losingLine,
  openTable,
  press,
} from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

test("a whole round is played across two devices, and a friend compares cards", async ({ page, device }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openTable(page, "/round?rules=wrap");
  await button(page, "Concede this hole").click();
  await button(page, "Take 35").click();
  let [table, total] = [page, 35];

  for (let hole = 2; hole <= 9; hole++) {
    if (hole === 5) {
      await press(table, "d");
      await expectSaved(table);
      table = await device({
        reducedMotion: "reduce",
        storageState: { cookies: await page.context().cookies(), origins: [] },
      });
      await openTable(table, "/round");
      await expectStock(table, 15);
      await press(table, "u");
    }
    await expect(table.locator(".deal-name")).toContainText(`Hole ${hole} of 9`);
    const game = await currentGame(table);
    await press(table, hole === 3 ? losingLine(game) : bestRoute(game));
    total += Number((await table.locator(".ending dd").first().textContent())!.replace("−", "-"));
    await table.getByText(hole < 9 ? "Next hole" : "Final card").click();
  }
  await expect(table.getByText(`Round complete: ${formatScore(total)}, which is`)).toBeVisible();
  await expect(table.getByRole("row", { name: /^Out/ }).getByRole("cell")).toHaveText([
    "45",
    /^−?\d+$/,
    formatScore(total),
    /./,
  ]);
  await expectSaved(table);
  await button(table, "Invite a friend").click();
  await expectAccessible(table);

  const friend = await device(PHONE);
  await openTable(friend, await table.getByRole("textbox").inputValue());
  await expect(friend.getByRole("columnheader", { name: "Friend 1" })).toBeVisible();
  await expect(friend.getByRole("row", { name: /^Out/ }).getByRole("cell").last()).toHaveText(formatScore(total));
});
