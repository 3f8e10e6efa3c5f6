import { readdirSync, readFileSync } from "node:fs";
import { utcDate } from "@/lib/api/calendar";
import { CATALOGUES } from "@/lib/messages/catalogues";
import { LANGUAGES } from "@/lib/messages/languages";
import { clippedOn, textsOn } from "../support/page-text";
import { bestRoute, button, currentGame, press, status } from "../support/table";
import { expect, PHONE, test } from "./fixtures";

const wordsIn = (text: string) => text.toLowerCase().match(/\p{Script=Latin}{3,}/gu) ?? [];

/** The words of a catalogue's sentences, without its code. */
function vocabularyOf(language: string) {
  const folder = `lib/messages/${language}`;
  const source = readdirSync(folder).map((file) =>
    readFileSync(`${folder}/${file}`, "utf8").replace(/^import [^;]+;/gm, ""),
  );
  return new Set(
    wordsIn(
      source
        .join()
        .replace(/\$\{[^"`}]*\}|<\/?\w+>/g, " ")
        .match(/"[^"\n]*"|`[^`]*`/g)!
        .join(),
    ),
  );
}

const english = vocabularyOf("en");

for (const language of LANGUAGES.filter((tag) => tag !== "en")) {
  test(`a first game and a daily are played in ${language}, with no English left`, async ({ device }) => {
    const [words, own] = [CATALOGUES[language], vocabularyOf(language)];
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
      await expect(page.getByRole("button", { name: words.boardText.stock({ stockLeft: 16 }) })).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expectTranslated();
      const [first, ...rest] = bestRoute(path === "/" ? await currentGame(page) : deal);
      await page
        .locator(first === "d" ? "button.board-stock" : `button.board-column >> nth=${Number(first) - 1}`)
        .tap();
      await expectTranslated();
      await press(page, rest.join(""));
      await expect(page.locator(".ending[data-won] h2")).toBeVisible();
      await expect(status(page).first()).not.toBeEmpty();
      await expectTranslated();
    }
    await page.locator("#results .figures").waitFor();
    await expectTranslated();
    expect([...downloaded].filter(Boolean)).toEqual([language]);
  });
}

test("a language chosen in the footer or in Settings outranks the link's and the browser's", async ({ device }) => {
  const page = await device({ locale: "fr" });
  const expectLanguage = (tag: string) => expect(page.locator("html")).toHaveAttribute("lang", tag);
  await page.goto("/how-to-play?lang=es", { waitUntil: "networkidle" });
  await expectLanguage("es");
  await page.getByRole("contentinfo").getByRole("button", { name: "Deutsch" }).click();
  await expectLanguage("de");
  await expect(page).toHaveTitle(new RegExp(CATALOGUES.de.pageText.guide.title));

  await page.goto("/games?lang=ja", { waitUntil: "networkidle" });
  await button(page, CATALOGUES.de.siteText.settings).click();
  const choice = (name: string) => page.getByRole("dialog").getByRole("button", { name });
  await expect(choice("Deutsch")).toHaveAttribute("aria-pressed", "true");
  await choice("English").click();
  await expectLanguage("en");
});
