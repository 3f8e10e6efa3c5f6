import { randomUUID } from "node:crypto";
import { gameOn, levelOf } from "@/lib/client/games/saved-game";
import { parseLayout } from "@/lib/engine/layout";
import { dealAt, HOLE_NUMBERS, holeGameId } from "@/lib/engine/round";
import { formatScore } from "@/lib/messages/formats";
import { describeDeal } from "@/lib/solver/describe-deal";
import { referenceDeals } from "../support/fixtures";
import {
  bestRoute,
  button,
  currentGame,
  expectSaved,
  expectStock,
  figure,
  losingLine,
  openTable,
  press,
} from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

function toPar(total: number, holes: number) {
  const over = total - 5 * holes;
  return over > 0 ? `+${over}` : over === 0 ? "Even" : formatScore(over);
}

test("a whole round is played across two devices, and a friend compares cards", async ({ page, device }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openTable(page, "/round?rules=wrap");
  await button(page, "Concede this hole").click();
  await button(page, "Take 35").click();
  let [table, total] = [page, 35];
  const scores = ["35"];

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
    await expect(figure(table, "To par")).toHaveText(toPar(total, hole - 1));
    await press(table, hole % 6 === 3 ? losingLine(game) : bestRoute(game));
    if (hole === 9) await expect(table.getByText("Sign for this hole’s score to put it on the card.")).toBeVisible();
    const score = Number((await table.locator(".result dd").first().textContent())!.replace("−", "-"));
    total += score;
    scores.push(formatScore(score));
    await expect(table.locator(".hole-strip b")).toHaveText([...scores, ...Array(9 - hole).fill("–")]);
    await expect(table.locator(".result")).toContainText(`After ${hole} holes: ${formatScore(total)} (`);
    await expect(figure(table, "To par")).toHaveText(toPar(total, hole));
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

test("a round paused between holes resumes on a new device with its early holes, beside the player's other cards", async ({
  page,
  device,
}) => {
  const course = "2-3-4-5-6-7-8-9-10";
  const [paused, finished] = [holeGameId(randomUUID(), 0), holeGameId(randomUUID(), 0)];
  const friend = await device();
  const save = async (player, id, number, more) => {
    const data = { rules: "wrap", layout: referenceDeals[number - 1].layout, lines: ["d"], ...more };
    await expect(await player.request.put(`/api/games/${id}`, { data })).toBeOK();
  };
  const concede = (player, id, hole) =>
    save(player, holeGameId(id, hole), hole + 1, { round: { id, hole, course }, conceded: "d" });
  for (const player of [page, friend]) await player.request.post("/api/auth/sign-in/anonymous", { data: {} });
  for (let hole = 1; hole <= 9; hole++) await concede(page, finished, hole);
  await concede(page, paused, 1);
  for (let game = 0; game < 20; game++) await save(page, randomUUID(), 20);
  await concede(page, paused, 2);
  const friends = holeGameId(randomUUID(), 0);
  await concede(friend, friends, 1);

  await page.clock.install();
  await openTable(page, "/");
  await expect(page.getByRole("row", { name: /^1 / }).getByRole("cell").nth(2)).toHaveText("35");
  await expect(page.getByRole("columnheader", { name: "Your other card" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Out/ }).getByRole("cell").last()).toHaveText("35after 1 hole");
  await concede(friend, friends, 2);
  await page.clock.runFor(11_000);
  await expect(page.getByRole("row", { name: /^Out/ }).getByRole("cell").last()).toHaveText("70after 2 holes");

  await page.goto("/games");
  await expect(page.getByText("Round at hole 3 of 9")).toBeVisible();
});

test("a round rises from Beginner by default, and can be all of one level", async ({ page }) => {
  async function levels() {
    const { course } = (await currentGame(page)).round;
    const deals = HOLE_NUMBERS.map((hole) => describeDeal("wrap", parseLayout(dealAt(course, hole).layout), null));
    return deals.map((deal) => levelOf(gameOn(deal))[0]).join("");
  }
  await openTable(page, "/round?rules=wrap");
  expect(await levels()).toBe("bbeeemmmh");
  await page.getByRole("radio", { name: "Beginner" }).check();
  await button(page, "Start a new round").click();
  await page.waitForURL(/course=/);
  await expect.poll(levels).toBe("bbbbbbbbb");
});
