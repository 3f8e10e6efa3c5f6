import { utcDate } from "@/lib/api/calendar";
import { PASSWORD } from "../support/admin";
import { newEmail } from "../support/devices";
import { messagesOf, tIn } from "../support/languages";
import { clippedOn, textsOn } from "../support/page-text";
import { bestRoute, button, currentGame, openTable, press, status, tap } from "../support/table";
import { expect, PHONE, test } from "./fixtures";

const wordsIn = (text: string) => text.toLowerCase().match(/\p{Script=Latin}{3,}/gu) ?? [];
const vocabularyOf = (language: string) => new Set(wordsIn([...messagesOf(language).values()].join()));

// German has the longest words. The pseudo-language tours the other pages, in every-page.spec.ts.
test("a first game and a daily are played in German, with no English left or downloaded", async ({ device }) => {
  const language = "de";
  const [english, own] = [vocabularyOf("en"), vocabularyOf(language)];
  const page = await device({ ...PHONE, viewport: { width: 320, height: 568 }, locale: language });
  const downloaded = new Set();
  page.on("request", (request) => downloaded.add(/\/words\/\w+\/([\w-]+)\./.exec(request.url())?.[1]));

  async function expectTranslated() {
    const shown = wordsIn((await textsOn(page)).join(" "));
    expect(shown.filter((word) => english.has(word) && !own.has(word))).toEqual([]);
    expect(await clippedOn(page)).toEqual([]);
  }

  const daily = `/daily?rules=strict&date=${utcDate(Date.now())}`;
  const { deal } = await (await page.request.get(`/api${daily}`)).json();
  for (const path of ["/", daily]) {
    await page.goto(path);
    await expect(page.getByRole("button", { name: tIn(language)("board.stock", { cards: 16 }) })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expectTranslated();
    const [first, ...rest] = bestRoute(path === "/" ? await currentGame(page) : deal);
    await tap(page.locator(first === "d" ? "button.board-stock" : `button.board-column >> nth=${Number(first) - 1}`));
    await expectTranslated();
    await press(page, rest.join(""));
    await expect(page.locator(".result[data-outcome=perfect] h2")).toBeVisible();
    await expect(status(page).first()).not.toBeEmpty();
    await expectTranslated();
  }
  await page.locator("#results .figures").waitFor();
  await expectTranslated();
  expect([...downloaded].filter(Boolean)).toEqual([language]);
});

test("the table plays on its first-load words alone, and the rest are fetched until they come", async ({ page }) => {
  const failed = page.waitForEvent("requestfailed");
  await page.route("**/words/*/*.json", (route) => route.abort());
  await openTable(page, "/deal/53574");
  await press(page, "3");
  await expect(status(page)).toContainText("Played 8");
  await failed;
  await page.unrouteAll();
  await press(page, "n");
  await expect(page.getByRole("dialog", { name: "New game" })).toBeVisible();
});

test("signing up at ?lang=de asks for German mail, whatever the browser's language", async ({ page }) => {
  const t = tIn("de");
  await page.goto("/account?lang=de");
  await page.getByLabel(t("fields.name")).fill("Anna");
  await page.getByLabel(t("fields.email")).fill(newEmail());
  await page.getByLabel(t("fields.password")).fill(PASSWORD);
  const signUp = page.waitForRequest("**/sign-up/email");
  await button(page, t("signIn.create")).click();
  expect(await (await signUp).headerValue("accept-language")).toBe("de");
});

test("a language chosen in the footer or in Settings outranks the link's and the browser's", async ({ device }) => {
  const page = await device({ locale: "fr" });
  const expectLanguage = (tag: string) => expect(page.locator("html")).toHaveAttribute("lang", tag);
  await page.goto("/how-to-play?lang=es", { waitUntil: "networkidle" });
  await expectLanguage("es");
  await page.getByRole("contentinfo").getByRole("button", { name: "Deutsch" }).click();
  await expectLanguage("de");
  await expect(page).toHaveTitle(new RegExp(tIn("de")("pages.guide.title")));

  await page.goto("/games?lang=ja", { waitUntil: "networkidle" });
  await button(page, tIn("de")("site.settings")).click();
  const choice = (name: string) => page.getByRole("dialog").getByRole("button", { name });
  await expect(choice("Deutsch")).toHaveAttribute("aria-pressed", "true");
  await choice("English").click();
  await expectLanguage("en");
});
