import { readdirSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { flatten } from "@/bin/build-messages.mjs";
import { cardOf, DECK_SIZE, parseCard } from "@/lib/engine/card";
import { aboutCard, cardName, either } from "@/lib/messages/cards";
import { formatMessage } from "@/lib/messages/catalogue";
import { formatDate } from "@/lib/messages/formats";
import { LANGUAGES, PSEUDO_LANGUAGE } from "@/lib/messages/languages";
import { catalogueOf, speaking } from "@/lib/messages/reader";
import { explainReason } from "@/lib/messages/reasons";
import { t } from "@/lib/messages/t";
import { messagesOf } from "../support/languages";

const english = messagesOf("en");

/** Values that come with a card, and that a language uses only if its grammar needs them. */
const FOR_GRAMMAR = /^(rank|otherRank|takerRank)$/;

/** The values and tags that a message shows. A plural without a `#` only picks a form, as a language may need to. */
function placeholdersOf(message: string) {
  const elements = flatten(parse(message));
  const picking = elements.filter(({ type }) => type === TYPE.select).map(({ value }) => value);
  const names = elements.flatMap((element) => {
    const { type, value } = element;
    if (type === TYPE.literal || type === TYPE.pound || (FOR_GRAMMAR.test(value) && picking.includes(value))) return [];
    if (type === TYPE.plural && !flatten([element]).some((inner) => inner.type === TYPE.pound)) return [];
    return type === TYPE.tag ? `<${value}>` : value;
  });
  return [...new Set(names)].sort().join(" ");
}

/** The branches that the code chooses between, which every language must have. */
const choicesOf = (message: string) =>
  flatten(parse(message))
    .filter(({ type, value }) => type === TYPE.select && !FOR_GRAMMAR.test(value) && value !== "second")
    .map(({ value, options }) => `${value}: ${Object.keys(options).sort()}`)
    .sort();

const wordsOf = (message: string) =>
  flatten(parse(message))
    .flatMap(({ type, value }) => (type === TYPE.literal ? value : []))
    .join(" | ");

function valuesFor(message: string, number: number) {
  const given = flatten(parse(message)).filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound);
  return Object.fromEntries(given.map(({ type, value }) => [value, type === TYPE.tag ? String : number]));
}

test("each file in messages/ is a language on offer", () => {
  expect(readdirSync("messages")).toEqual(LANGUAGES.map((language) => `${language}.json`).sort());
});

describe.each(LANGUAGES.filter((language) => language !== "en"))("%s", (language) => {
  const translated = messagesOf(language);
  const byKey = (messages, describe) => Object.fromEntries([...messages].map(([key, text]) => [key, describe(text)]));

  test("has English's keys, in its order", () => {
    expect([...translated.keys()]).toEqual([...english.keys()]);
  });

  test("has English's values, tags and choices in each message", () => {
    expect(byKey(translated, placeholdersOf)).toEqual(byKey(english, placeholdersOf));
    expect(byKey(translated, choicesOf)).toEqual(byKey(english, choicesOf));
  });

  test("has no English left in it", () => {
    const phrase = /(?<!\p{L})(the|you|your|is|and|of|this|with) [a-z]+ [a-z]+/iu;
    expect([...translated].filter(([, message]) => phrase.test(wordsOf(message)))).toEqual([]);
  });
});

describe.each([...LANGUAGES, PSEUDO_LANGUAGE])("as %s is built", (language) => {
  const source = language === PSEUDO_LANGUAGE ? english : messagesOf(language);
  const inIt = (work) => () => speaking(catalogueOf(language), work);

  test(
    "every message formats, with none, one and many",
    inIt(() => {
      const said = [...source].flatMap(([key, message]) =>
        [0, 1, 5].map((number) => `${key}: ${formatMessage(key, valuesFor(message, number))}`),
      );
      expect(said.filter((text) => /[{}#]|undefined|NaN/.test(text))).toEqual([]);
    }),
  );

  test(
    "each card has a name of its own",
    inIt(() => expect(new Set(Array.from({ length: DECK_SIZE }, (_, card) => cardName(card))).size).toBe(DECK_SIZE)),
  );
});

test("a missing or wrong placeholder is noticed", () => {
  const right = placeholdersOf("<b>{name}</b> has {cards, plural, one {# card} other {# cards}}");
  expect(placeholdersOf("{cards, number}: <b>{name}</b>")).toBe(right);
  expect(placeholdersOf("<b>{name}</b> has cards")).not.toBe(right);
  expect(placeholdersOf("<i>{name}</i> has {cards}")).not.toBe(right);
});

const played = (code: string) => () => t("example.keepGoing", aboutCard(parseCard(code)!));

test.each([
  ["de", played("JS"), "den Pik-Buben"],
  ["de", played("AH"), "das Herz-Ass"],
  ["es", played("JS"), "la Jota de picas"],
  ["es", () => either(["6", "8"]), "6 u 8"],
  ["fr", played("AH"), "l’As de cœur"],
  ["fr", () => formatDate("2027-03-01"), "1er mars 2027"],
  ["fr", () => t("finding.exactCost", { strokes: 1.5 }), /^1,5 point$/],
  ["fr", () => explainReason({ code: "stranded", card: cardOf(12, 0), left: 2, takers: 1 }), "deux Rois"],
  ["pt-BR", () => t("board.stock", { cards: 0 }), "restam 0 cartas"],
])("%s keeps its grammar: %#", (language, say, wanted) => {
  expect(speaking(catalogueOf(language), say)).toMatch(wanted);
});

test("the pseudo-language stretches words, and leaves values alone", () => {
  expect(speaking(catalogueOf(PSEUDO_LANGUAGE), () => t("news.played", { name: "Ann" }))).toBe(
    "Ann þļààýééð ýööûûŕ çĥààļļééñĝéé",
  );
});
