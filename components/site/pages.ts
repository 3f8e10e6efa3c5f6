import type { PAGE_NAMES } from "@/lib/messages/site";

interface PageLink {
  href: keyof typeof PAGE_NAMES;
  /** Shown in the header when there is room, as well as in the menu. */
  main?: true;
  /** About one player, so of no use to a search engine. */
  personal?: true;
}

export const PAGES: PageLink[] = [
  { href: "/", main: true },
  { href: "/daily", main: true },
  { href: "/round", main: true },
  { href: "/games", personal: true },
  { href: "/stats", main: true, personal: true },
  { href: "/how-to-play", main: true },
  { href: "/solve" },
  { href: "/research" },
  { href: "/account", main: true, personal: true },
];
