export const SITE_NAME = "Golf Solitaire";

interface PageLink {
  href: string;
  label: string;
  /** Shown in the header when there is room, as well as in the menu. */
  main?: true;
  /** About one player, so of no use to a search engine. */
  personal?: true;
}

export const PAGES: PageLink[] = [
  { href: "/", label: "Play", main: true },
  { href: "/daily", label: "Daily deal", main: true },
  { href: "/round", label: "Nine holes", main: true },
  { href: "/games", label: "My games", personal: true },
  { href: "/stats", label: "Statistics", main: true, personal: true },
  { href: "/how-to-play", label: "How to play", main: true },
  { href: "/solve", label: "Solve a deal" },
  { href: "/research", label: "Win rates" },
  { href: "/account", label: "Account", main: true, personal: true },
];
