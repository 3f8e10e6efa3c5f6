import type * as english from "./en";

/** Every language has all that English has, with the same types. */
export type Catalogue = typeof english;

declare global {
  /** Set by the server, for the request in hand, and in the browser by the script that a page loads first. */
  var golfCatalogue: () => Catalogue;
}

/**
 * The catalogue in the reader's language. Read it as `words.name`, since the build finds what to send by that spelling,
 * and inside a function, since one server speaks every language.
 */
export const words = new Proxy({} as Catalogue, { get: (_, name: keyof Catalogue) => golfCatalogue()[name] });
