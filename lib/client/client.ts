import { request } from "./api/request";
import { Library } from "./games/library";
import { scheduleSync } from "./games/schedule-sync";
import { gameServer } from "./games/server";
import { Sync } from "./games/sync";
import { browserStorage } from "./storage";

/** The page's one library of games, kept in step with other tabs and the server. */
export interface Client {
  library: Library;
  sync: Sync;
  /** Resolves once the server has been asked for the latest games, whether or not it answered. */
  caughtUp: Promise<void>;
}

let client: Client | undefined;

export function getClient(): Client {
  if (client) return client;
  const library = new Library(browserStorage);
  const sync = new Sync(library, gameServer(request, navigator.locks), browserStorage);
  return (client = { library, sync, caughtUp: scheduleSync(library, sync) });
}
