import type { GameKinds } from "./features/games/kind-policy";
import type { MatchFeeds } from "./features/matches/feeds";
import type { Auth } from "./features/players/auth-adapter";
import type { PlayerTables } from "./features/players/player-data";
import type { Solver } from "./features/solving/solver";
import type { Plumbing } from "./plumbing/plumbing";

/** All that use cases work with. The launcher makes one set, and Next.js's bundles borrow it. */
export interface Services extends Plumbing {
  auth: Auth;
  /** The operator's email or web address, if they have given one. */
  contact: string | null;
  solver: Solver;
  matchFeeds: MatchFeeds;
  kinds: GameKinds;
  playerTables: PlayerTables;
}

const KEY = Symbol.for("golf.services");
const holder = globalThis as { [KEY]?: Services };

export function provideServices(services: Services): void {
  holder[KEY] = services;
}

export function getServices(): Services {
  const services = holder[KEY];
  if (!services) throw new Error("Start the site with `golf serve`: `next start` alone has no database.");
  return services;
}
