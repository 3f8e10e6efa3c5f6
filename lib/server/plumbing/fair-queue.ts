/**
 * A queue in which callers take turns, however much each has waiting. A caller is a path, such as an address and then
 * a player: addresses take turns, and within an address's turns so do its players.
 */
export class FairQueue<Item> {
  size = 0;
  /** In the order of their next turns. The key `null` holds the items whose path ends here. */
  private readonly lanes = new Map<string | null, FairQueue<Item> | Item[]>();

  add([name, ...rest]: readonly string[], item: Item): void {
    const key = name ?? null;
    const lane = this.lanes.get(key) ?? (key === null ? [] : new FairQueue<Item>());
    this.lanes.set(key, lane);
    if (Array.isArray(lane)) lane.push(item);
    else lane.add(rest, item);
    this.size += 1;
  }

  /** The oldest item of the caller whose turn it is. */
  next(): Item | undefined {
    for (const [key, lane] of this.lanes) {
      const item = Array.isArray(lane) ? lane.shift() : lane.next();
      this.lanes.delete(key);
      if (sizeOf(lane) > 0) this.lanes.set(key, lane);
      this.size -= 1;
      return item;
    }
  }

  /** Removes the newest item of the caller who has most waiting. */
  shed(): Item | undefined {
    const [longest] = [...this.lanes].sort(([, a], [, b]) => sizeOf(b) - sizeOf(a));
    if (!longest) return undefined;
    const [key, lane] = longest;
    const item = Array.isArray(lane) ? lane.pop() : lane.shed();
    if (sizeOf(lane) === 0) this.lanes.delete(key);
    this.size -= 1;
    return item;
  }
}

const sizeOf = <Item>(lane: FairQueue<Item> | Item[]): number => (Array.isArray(lane) ? lane.length : lane.size);
