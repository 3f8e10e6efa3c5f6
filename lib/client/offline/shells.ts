const REVIEW_SHELL = "/games/00000000-0000-4000-8000-000000000000";

/** Pages kept for use offline. None holds anything about a player: each reads its address once it is running. */
export const SHELLS = [
  "/",
  "/daily",
  "/round",
  "/games",
  REVIEW_SHELL,
  "/stats",
  "/solve",
  "/how-to-play",
  "/research",
  "/account",
  "/link",
];

export function shellFor(path: string): string | undefined {
  if (path === "/play" || path.startsWith("/deal/")) return "/";
  return path.startsWith("/games/") ? REVIEW_SHELL : SHELLS.find((shell) => shell === path);
}
