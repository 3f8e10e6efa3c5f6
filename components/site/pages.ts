import type { NamesUnder } from "@/lib/messages/catalogue";

type Href = NamesUnder<"pageNames">;

interface PageGroup {
  name: NamesUnder<"menu">;
  /** In the header, the group's own name leads to the first. */
  pages: Href[];
}

/** The menu, and the footer's columns. */
export const GROUPS: PageGroup[] = [
  { name: "play", pages: ["/", "/tour", "/round"] },
  { name: "daily", pages: ["/daily"] },
  { name: "improve", pages: ["/puzzles", "/how-to-play"] },
  { name: "friends", pages: ["/clubs", "/match"] },
  { name: "me", pages: ["/stats", "/account"] },
];

/** These are in the footer alone. */
export const ABOUT_THE_SITE: Href[] = ["/solve", "/research", "/about", "/privacy", "/developers"];

/** These are reached from the page that they are part of. */
const PARTS: Href[] = ["/games"];

const PERSONAL: Href[] = ["/stats", "/games", "/account"];

/** A personal page is about one player, and so of no use to a search engine. */
export const PAGES = [...GROUPS.flatMap(({ pages }) => pages), ...ABOUT_THE_SITE, ...PARTS].map((href) => ({
  href,
  personal: PERSONAL.includes(href),
}));
