import { getClient } from "./client";
import { REMEMBERED_KEY } from "./games/ownership";
import { browserStorage } from "./storage";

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
