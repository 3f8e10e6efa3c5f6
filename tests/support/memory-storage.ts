/** A stand-in for localStorage outside a browser, which can be made to run out of room. */
export class MemoryStorage {
  items = new Map<string, string>();
  quota = Infinity;

  get length() {
    return this.items.size;
  }
  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }
  getItem(key: string) {
    return this.items.get(key) ?? null;
  }
  setItem(key: string, value: string) {
    if ([...new Map(this.items).set(key, value).values()].join("").length > this.quota)
      throw new Error("QuotaExceededError");
    this.items.set(key, value);
  }
  removeItem(key: string) {
    this.items.delete(key);
  }
}
