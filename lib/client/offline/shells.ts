const REVIEW_SHELL = "/games/00000000-0000-4000-8000-000000000000";
const MATCH_SHELL = "/match/00000000-0000-4000-8000-000000000000";

/** Stands in for every page that has no shell. */
export const OFFLINE_PAGE = "/offline";

/** Pages kept for use offline. None holds anything about a player: each reads its address once it is running. */
export const SHELLS = [
  "/",
  "/daily",
  "/round",
  "/tour",
  "/tour/lesson",
  "/puzzles",
  "/games",
  REVIEW_SHELL,
  "/match",
  MATCH_SHELL,
  "/clubs",
  "/challenges",
  "/stats",
  "/solve",
  "/how-to-play",
  "/research",
  "/account",
  "/link",
  "/about",
  "/privacy",
  "/developers",
  OFFLINE_PAGE,
];

export function shellFor(path: string): string | undefined {
  if (path === "/play" || path.startsWith("/deal/")) return "/";
  if (/^\/match\/(?!join)/.test(path)) return MATCH_SHELL;
  return path.startsWith("/games/") ? REVIEW_SHELL : SHELLS.find((shell) => shell === path);
}
