import { readFileSync } from "node:fs";
import type { Tag } from "@/lib/messages/languages";
import { catalogueOf, speaking } from "@/lib/messages/reader";
import { t } from "@/lib/messages/t";

/** `t` for one language. */
export const tIn = (language: Tag) =>
  ((key, values) => speaking(catalogueOf(language), () => t(key, values))) as typeof t;

/** Each message of a language's file, by its key. */
export function messagesOf(language: string): Map<string, string> {
  const entriesOf = (group: object, prefix: string): [string, string][] =>
    Object.entries(group).flatMap(([name, part]) =>
      typeof part === "string" ? [[prefix + name, part]] : entriesOf(part, `${prefix}${name}.`),
    );
  return new Map(entriesOf(JSON.parse(readFileSync(`messages/${language}.json`, "utf8")), ""));
}
