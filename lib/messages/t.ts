// The whole catalogue. In the browser, a module that imports this one runs only once the rest of it has come.
import { formatGroup, formatMessage, lookUp, type Translate, type TranslateGroup } from "./catalogue";
import type { Groups, RichSentences, Sentences } from "./generated/keys";

const RETRY_MS = 2000;

/** It never gives up, since a module that has failed is not run again. */
async function fetchRest(): Promise<void> {
  for (;;) {
    try {
      Object.assign(golfCatalogue.messages, await (await fetch(golfCatalogue.urls.rest)).json());
      return;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

if (typeof document !== "undefined") await fetchRest();

/** A sentence in the reader's language. Call it inside a function, since one server speaks every language. */
export const t = formatMessage as Translate<keyof Sentences>;

/** Every sentence under one name, as an object: a dialog's title and buttons, say, or a choice's options. */
export const texts = formatGroup as TranslateGroup<keyof Groups>;

/** The keys directly under one name, for a list of sentences that have tags. */
export const keysUnder = <Name extends string>(name: Name): (keyof RichSentences & `${Name}.${string}`)[] =>
  Object.keys(lookUp(name)).map((last) => `${name}.${last}` as never);

/** For `<Rich>`, which checks its own keys. */
export const piecesOf = formatMessage;
