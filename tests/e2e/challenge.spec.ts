import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { formatDecimal } from "@/lib/messages/formats";
import { bestRoute, button, losingLine, openTable, press, tap } from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const DEAL = { rules: "wrap", layout: formatLayout(dealLayout(2n)) } as const;

test("a friend takes a challenge, both see the two results, and the sender is told once", async ({
  page: ann,
  device,
}) => {
  const bea = await device({
    ...PHONE,
    viewport: { width: 320, height: 568 },
    colorScheme: "dark",
  });
  const [loss, win] = [losingLine(DEAL), bestRoute(DEAL)];
  const review = async (moves: string) => (await ann.request.post("/api/review", { data: { ...DEAL, moves } })).json();
  const [anns, beas] = [await review(loss), await review(win)];

  await openTable(ann, "/deal/2?rules=wrap");
  await press(ann, `du${loss}`);
  await button(ann, "Challenge a friend").click();
  await expect(ann.getByRole("dialog")).toContainText(`try to beat your ${anns.score} with help`);
  await ann.getByText("Say who it is from").click();
  await ann.getByLabel("Your nickname").fill("<i>Ann");
  await button(ann, "Save nickname").click();
  await expect(ann.getByRole("dialog").getByRole("alert")).toHaveText("Saved.");
  const link = await ann.getByRole("textbox", { name: "Invitation link" }).inputValue();
  await expectAccessible(ann);
  await ann.goto("about:blank");

  await bea.goto(link);
  await expect(bea.getByRole("heading", { level: 1 })).toHaveText("Challenge from <i>Ann");
  await expect(bea.locator(".green")).toContainText(`Score to beat${anns.score}With help`);
  await bea.getByLabel("Your nickname").fill("Bea");
  await tap(button(bea, "Take the challenge"));
  await expect(bea.locator(".deal-name")).toContainText(`<i>Ann’s challengeTo beat: ${anns.score}`);
  await press(bea, win.slice(0, win.indexOf("d") + 1));
  // What the table knows of the challenge is kept, for when the site cannot be asked.
  await bea.route("/api/challenges", (route) => route.fulfill({ contentType: "application/json", body: "" }));
  await bea.reload();
  await expect(bea.locator(".deal-name")).toContainText("To beat");
  await bea.unroute("/api/challenges");
  for (const tool of ["Restart", "Undo", "Hint"]) {
    await tap(button(bea, tool));
    await expect(bea.getByRole("dialog", { name: "Mark your result as helped?" })).toBeVisible();
    await button(bea, "Play on unaided").press("Enter");
  }
  await press(bea, win.slice(win.indexOf("d") + 1));
  await tap(bea.getByRole("link", { name: "Compare with <i>Ann" }));
  await expect(bea.getByRole("heading", { name: `You won by ${anns.score - beas.score} strokes` })).toBeVisible();
  const rows = (page) => page.getByRole("table", { name: "The two results" }).locator("tbody tr");
  const [hers, mine] = [anns, beas].map(({ lost }) => formatDecimal(lost, 1));
  await expect(rows(bea)).toHaveText([/^Score/, "HelpNoneWith help", `Strokes lost${mine}${hers}`]);
  await expect(bea.getByText(`<i>Ann scored ${anns.score}. Good play expects`)).toBeVisible();
  await expectAccessible(bea);
  expect(await bea.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await openTable(ann);
  const news = ann.getByRole("complementary", { name: "News" });
  await expect(news).toContainText("Bea played your challenge");
  const seen = ann.waitForResponse("/api/challenges/seen");
  await news.getByRole("link", { name: "See" }).click();
  await expect(ann.getByRole("heading", { name: /^Bea won by/ })).toBeVisible();
  await expect(ann.getByText(/^Bea scored/)).toBeVisible();
  await ann.getByRole("radio", { name: "You", exact: true }).check();
  await expect(ann.getByText(`You scored ${anns.score}.`)).toBeVisible();
  await seen;
  await ann.goto("/challenges");
  await expect(ann.locator(".game-row")).toContainText("Sent: 1 resultOne deal, Wrap rules");
});
