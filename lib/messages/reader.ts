// In Node, the language follows the work in hand, and is English outside a request. Importing this file sets that up.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Catalogue } from "./catalogue";
import { COMPILED } from "./generated/catalogues";
import type { Tag } from "./languages";

const parsed: Partial<Record<Tag, Catalogue>> = {};
const current = new AsyncLocalStorage<Catalogue>();

export const catalogueOf = (language: Tag): Catalogue => (parsed[language] ??= JSON.parse(COMPILED[language]));

export const speaking = <Result>(catalogue: Catalogue, work: () => Result): Result => current.run(catalogue, work);

// A global, because Next.js bundles its own copies of these modules.
Object.defineProperty(globalThis, "golfCatalogue", {
  configurable: true,
  get: () => current.getStore() ?? catalogueOf("en"),
});
