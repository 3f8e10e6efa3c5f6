/** The number is the format's version. A new format takes a new prefix, and reads the old one in. */
export const KEY_PREFIX = "golf:1:";

export type RawStorage = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** Browser storage that never throws, though it may be refused, full or damaged. */
export class SafeStorage {
  /** `open` is a function because merely naming `localStorage` throws where it is refused. */
  constructor(private readonly open: () => RawStorage) {}

  private attempt<T>(action: (storage: RawStorage) => T, fallback: T): T {
    try {
      return action(this.open());
    } catch {
      return fallback;
    }
  }

  read(key: string): unknown {
    return this.attempt((storage) => JSON.parse(storage.getItem(KEY_PREFIX + key) ?? "null"), null);
  }

  /** Says whether the value was stored. */
  write(key: string, value: unknown): boolean {
    return this.attempt((storage) => {
      storage.setItem(KEY_PREFIX + key, JSON.stringify(value));
      return true;
    }, false);
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(KEY_PREFIX + key), undefined);
  }

  keys(): string[] {
    return this.attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""), [])
      .filter((key) => key.startsWith(KEY_PREFIX))
      .map((key) => key.slice(KEY_PREFIX.length));
  }
}

export const browserStorage = new SafeStorage(() => localStorage);
export const tabStorage = new SafeStorage(() => sessionStorage);

/** Calls back when another tab changes a key, or with null when it clears them all. */
export function watchStorage(onChange: (key: string | null) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(KEY_PREFIX)) onChange(key && key.slice(KEY_PREFIX.length));
  });
}
