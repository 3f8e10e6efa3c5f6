import type { NamesUnder } from "@/lib/messages/catalogue";

interface PageLink {
  href: NamesUnder<"pageNames">;
  /** Its column in the footer. Those about the site are in its last line. */
  group: NamesUnder<"footer.groups"> | "site";
  /** Shown in the header when there is room, as well as in the menu. */
  main?: true;
  /** Left out of the menu. */
  footerOnly?: true;
  /** About one player, so of no use to a search engine. */
  personal?: true;
}

export const PAGES: PageLink[] = [
  { href: "/", group: "play", main: true },
  { href: "/daily", group: "play", main: true },
  { href: "/round", group: "play", main: true },
  { href: "/clubs", group: "play", main: true },
  { href: "/puzzles", group: "play", main: true },
  { href: "/match", group: "play", footerOnly: true },
  { href: "/games", group: "you", personal: true },
  { href: "/stats", group: "you", main: true, personal: true },
  { href: "/how-to-play", group: "learn", main: true },
  { href: "/solve", group: "learn" },
  { href: "/research", group: "learn" },
  { href: "/about", group: "site", footerOnly: true },
  { href: "/privacy", group: "site", footerOnly: true },
  { href: "/developers", group: "site", footerOnly: true },
  { href: "/account", group: "you", main: true, personal: true },
];
