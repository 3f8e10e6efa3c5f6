import { getClient } from "./client";
import { OWNER_KEY, REMEMBERED_KEY } from "./games/ownership";
import { browserStorage, watchStorage } from "./storage";

const ownerId = (): string | undefined => getClient().sync.ownership.owner()?.id;

/** What the server last said of this browser's player, for use offline. It is erased when the player changes. */
export const remembered = {
  read(key: string): unknown {
    const { player, value } = Object(browserStorage.read(REMEMBERED_KEY + key));
    return player !== undefined && player === ownerId() ? value : undefined;
  },
  /** `player` is whom it was said of, who may have left meanwhile. */
  write(key: string, player: string, value: unknown): void {
    if (player === ownerId()) browserStorage.write(REMEMBERED_KEY + key, { player, value });
  },
};

/** A tab hears late of a sign-out in another, and may have written something meanwhile. */
function forgetOthers(): void {
  for (const key of browserStorage.keys()) {
    if (key.startsWith(REMEMBERED_KEY) && remembered.read(key.slice(REMEMBERED_KEY.length)) === undefined)
      browserStorage.remove(key);
  }
}

if (typeof window !== "undefined") watchStorage((key) => key === OWNER_KEY && forgetOthers());
