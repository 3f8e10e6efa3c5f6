import { describe, expect, test } from "vitest";
import { DECK_SIZE } from "@/lib/engine/card";
import { CATALOGUES } from "@/lib/messages/catalogues";
import { LANGUAGES } from "@/lib/messages/languages";
import { stretch } from "@/lib/messages/pseudo";

/** Each string and function by its path. A function stands for its source. */
const messagesIn = (part: unknown, path = ""): [string, unknown][] =>
  typeof part === "object" && part !== null
    ? Object.entries(part).flatMap(([name, inner]) => messagesIn(inner, `${path}.${name}`))
    : [[path, part]];

/** The tags, the `#` of a plural, and the parameters that a message really uses. */
function placeholdersOf(message: unknown) {
  const source = String(message);
  const tags = source.match(/<\/?\w+>/g) ?? [];
  if (typeof message !== "function") return tags.sort();
  const [head, parameters] = /^[^(]*\(([^)]*)\)/.exec(source)!;
  const names: string[] = parameters.match(/\w+/g) ?? [];
  const body = source.slice(head.length);
  const used = names.filter((name) => new RegExp(`(?<![\\w]|[\\w)]\\.)${name}\\b`).test(body));
  return [...new Set([...tags, ...used])].sort();
}

const english = messagesIn(CATALOGUES.en);

describe.each(LANGUAGES.filter((language) => language !== "en"))("the %s catalogue", (language) => {
  const words = CATALOGUES[language];
  const translated = new Map(messagesIn(words));

  test("has every message", () => {
    expect(
      english.filter(([path, message]) => typeof translated.get(path) !== typeof message).map(([path]) => path),
    ).toEqual([]);
    expect(words.LANGUAGE).toBe(language);
  });

  test("keeps every placeholder", () => {
    const wrong = english
      .map(([path, message]) => [path, `${placeholdersOf(message)}`, `${placeholdersOf(translated.get(path))}`])
      .filter(([, wanted, found]) => wanted !== found);
    expect(wrong).toEqual([]);
  });

  test("gives the amount in each plural that needs it", () => {
    const bare = [...translated].filter(([, message]) => /\bother: (["`])((?!\1|#).)*\1/.test(String(message)));
    const bareInEnglish = english.filter(([, message]) => /\bother: (["`])((?!\1|#).)*\1/.test(String(message)));
    expect(bareInEnglish.map(([path]) => path)).toEqual(expect.arrayContaining(bare.map(([path]) => path)));
  });

  test("has no English left in it", () => {
    const phrases = (message: unknown) =>
      String(message).match(/(?<!\p{L})(the|you|your|is|and|of|this|with) [a-z]+ [a-z]+/giu) ?? [];
    expect([...translated].flatMap(([path, message]) => phrases(message).map((left) => `${path}: ${left}`))).toEqual(
      [],
    );
  });

  test("names each card differently", () => {
    expect(new Set(Array.from({ length: DECK_SIZE }, (_, card) => words.cardName(card))).size).toBe(DECK_SIZE);
  });
});

test("a missing or wrong placeholder is noticed", () => {
  const right = placeholdersOf((name, score) => `<b>${name}</b> scored ${score}`);
  expect(placeholdersOf((name, score) => `${score}: <b>${name}</b>`)).toEqual(right);
  expect(placeholdersOf((name) => `<b>${name}</b> scored`)).not.toEqual(right);
  expect(placeholdersOf((name, score) => `<i>${name}</i> scored ${score}`)).not.toEqual(right);
});

test("the pseudo-language stretches words, and leaves tags and links alone", () => {
  expect(stretch({ line: (link) => `<b>Go</b> to ${link}` }).line("https://a.b/c")).toBe(
    "<b>Ĝöö</b> ţöö https://a.b/c",
  );
});
