// Compiles messages/<language>.json, so that no parser is shipped, and gives each key a type.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import compile from "@eloqnt/icu-minify/compile";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";

/** @typedef {{[name: string]: string | Tree}} Tree */
/** @typedef {import("@formatjs/icu-messageformat-parser").MessageFormatElement} Element */

/** The groups and keys that every page opens with, which are all that `lib/messages/table.ts` offers. Each costs first load. */
const FIRST_LOAD = [
  ...["format", "cards", "ruleNames", "levelNames", "choiceNames", "kinds", "par", "site", "language", "release"],
  ...[
    "board",
    "tool",
    "scoreboard",
    "caption",
    "tips",
    "announce",
    "remarks",
    "resultLinks",
    "save",
    "refusal",
    "dailySign",
  ],
  // What the table may have to say when nothing more can be fetched.
  ...["failure.unknown", "failure.unknownHost"],
  ...["ownFailures.solver-not-loaded", "ownFailures.no-webassembly", "ownFailures.cookies-blocked"],
];

const PSEUDO_LANGUAGE = "en-XA";
/** The pseudo-language has Greek dates, so that no plain letter comes from `Intl`. */
const LOCALES = new Map([
  ["en", "en-GB"],
  [PSEUDO_LANGUAGE, "el"],
]);
/** Tags that `<Rich>` knows without being told. */
const STYLES = ["b", "kbd", "code"];

/** @type {(tree: Tree, change: (message: string, key: string) => unknown, prefix?: string) => any} */
const mapMessages = (tree, change, prefix = "") =>
  Object.fromEntries(
    Object.entries(tree).map(([name, part]) => [
      name,
      typeof part === "string" ? change(part, prefix + name) : mapMessages(part, change, `${prefix}${name}.`),
    ]),
  );

/**
 * A message's elements, with those inside its plurals, selects and tags.
 * @type {(elements: Element[]) => Element[]}
 */
export const flatten = (elements) =>
  elements.flatMap((element) => {
    const options = "options" in element ? Object.values(element.options).flatMap(({ value }) => value) : [];
    return [element, ...flatten("children" in element ? element.children : options)];
  });

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

/**
 * The pseudo-language. Doubling the vowels adds about a third, as German or French does.
 * @param {string} message
 */
function stretch(message) {
  const elements = parse(message);
  /** @param {string} letter */
  const accent = (letter) => ACCENTED[PLAIN.indexOf(letter)].repeat(/[aeiou]/.test(letter) ? 2 : 1);
  for (const element of flatten(elements))
    if (element.type === TYPE.literal) element.value = element.value.replace(/[a-z]/gi, accent);
  return printAST(elements);
}

/**
 * The types of what some messages must be given, by name.
 * @param {string[]} messages
 */
function needsOf(messages) {
  /** @type {Record<"values" | "links" | "slots" | "styles", Record<string, string>>} */
  const { values, links, slots, styles } = { values: {}, links: {}, slots: {}, styles: {} };
  for (const element of flatten(messages.flatMap((message) => parse(message)))) {
    if (element.type === TYPE.argument) values[element.value] ??= "string | number";
    if (element.type === TYPE.number || element.type === TYPE.plural) values[element.value] = "number";
    if (element.type === TYPE.select) values[element.value] = "true" in element.options ? "boolean" : "string";
    if (element.type !== TYPE.tag) continue;
    if (STYLES.includes(element.value)) styles[element.value] = "never";
    else if (element.children.length > 0) links[element.value] = "string";
    else slots[element.value] = 'import("react").ReactNode';
  }
  return { values, links, slots, hasTags: Object.keys({ ...links, ...slots, ...styles }).length > 0 };
}

/** @type {(members: Record<string, string | object>, gap?: string) => string} */
function typeOf(members, gap = " ") {
  const lines = Object.entries(members).map(
    ([name, type]) => `${JSON.stringify(name)}: ${typeof type === "string" ? type : typeOf({ ...type })};`,
  );
  return `{${gap}${lines.join(gap)}${gap}}`;
}

/**
 * The keys are English's. A key's values are those that any language uses, since some need more for their grammar.
 * @param {Record<string, Tree>} sources
 */
function declareKeys(sources) {
  /** @type {Record<string, string[]>} */
  const versions = {};
  for (const source of Object.values(sources)) mapMessages(source, (text, key) => (versions[key] ??= []).push(text));
  /** @type {Record<string, object>[]} */
  const [sentences, rich, groups] = [{}, {}, {}];

  /** @type {(part: string | Tree, key: string) => {values: object, hasTags: boolean}} */
  function declare(part, key) {
    if (typeof part === "string") {
      const { hasTags, ...needs } = needsOf(versions[key]);
      rich[key] = Object.fromEntries(Object.entries(needs).filter(([, names]) => Object.keys(names).length > 0));
      if (!hasTags) sentences[key] = needs.values;
      return { values: needs.values, hasTags };
    }
    const inner = Object.entries(part).map(([name, child]) => declare(child, `${key}.${name}`));
    const values = Object.assign({}, ...inner.map(({ values }) => values));
    const hasTags = inner.some(({ hasTags }) => hasTags);
    if (!hasTags) groups[key] = { values, texts: mapMessages(part, () => "string") };
    return { values, hasTags };
  }
  for (const [name, part] of Object.entries(sources.en)) declare(part, name);

  return `export type FirstLoad = ${FIRST_LOAD.map((name) => `"${name}"`).join(" | ")};
export interface Sentences ${typeOf(sentences, "\n")}
export interface RichSentences ${typeOf(rich, "\n")}
export interface Groups ${typeOf(groups, "\n")}
`;
}

/** @type {(source: Tree, language: string) => Record<string, unknown>} */
const compileLanguage = (source, language) =>
  mapMessages(source, (message, key) => {
    try {
      return compile(message);
    } catch (cause) {
      throw new Error(`messages/${language}.json: "${key}" is not a well-formed message: ${message}`, { cause });
    }
  });

/** @param {Record<string, any>} messages */
function firstLoadOf(messages) {
  /** @type {Record<string, object>} */
  const picked = {};
  for (const [group, key] of FIRST_LOAD.map((name) => name.split(".")))
    picked[group] = key ? { ...picked[group], [key]: messages[group]?.[key] } : messages[group];
  return picked;
}

/** @type {(folder: string, files: Record<string, string>) => void} */
function writeFolder(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

/**
 * Writes the keys' types and Node's catalogues to `generated`, and each language's two files for the browser under
 * `served`, in a folder named by a hash so that they can be cached for good.
 * @param {{source: string, generated: string, served: string}} folders
 */
export function buildMessages({ source, generated, served }) {
  /** @type {Record<string, Tree>} */
  const sources = {};
  for (const file of readdirSync(source).filter((name) => name.endsWith(".json")))
    sources[basename(file, ".json")] = JSON.parse(readFileSync(join(source, file), "utf8"));
  const compiled = Object.entries(sources).map(([language, tree]) => ({
    language,
    messages: compileLanguage(tree, language),
  }));
  compiled.push({ language: PSEUDO_LANGUAGE, messages: mapMessages(sources.en, (text) => compile(stretch(text))) });
  const hash = createHash("sha256").update(JSON.stringify([compiled, FIRST_LOAD]));
  const version = hash
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex")
    .slice(0, 12);

  rmSync(served, { recursive: true, force: true });
  /** @type {Record<string, string>} */
  const forNode = {};
  for (const { language, messages } of compiled) {
    const firstLoad = firstLoadOf(messages);
    // A group that is partly in the first file is here whole, since it replaces that part.
    const rest = Object.fromEntries(Object.entries(messages).filter(([name]) => !FIRST_LOAD.includes(name)));
    const urls = { firstLoad: `/words/${version}/${language}.js`, rest: `/words/${version}/${language}.json` };
    const catalogue = { language, locale: LOCALES.get(language) ?? language, urls };
    forNode[language] = JSON.stringify({ ...catalogue, messages });
    writeFolder(join(served, version), {
      [`${language}.js`]: `globalThis.golfCatalogue=${JSON.stringify({ ...catalogue, messages: firstLoad })}`,
      [`${language}.json`]: JSON.stringify(rest),
    });
  }
  writeFolder(generated, {
    "keys.ts": declareKeys(sources),
    "catalogues.ts": `export const COMPILED = ${JSON.stringify(forNode)};\n`,
  });
}
