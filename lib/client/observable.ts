/** A value that changes, in the shape that `useSyncExternalStore` reads. */
export interface Readable<T> {
  get(): T;
  subscribe(listener: () => void): () => void;
}

export class Observable<T> implements Readable<T> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: T) {}

  get = (): T => this.value;

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(value: T): void {
    this.value = value;
    for (const listener of [...this.listeners]) listener();
  }

  patch(changes: Partial<T>): void {
    this.set({ ...this.value, ...changes });
  }
}

/** A view of `source` that takes a new value only when some part of its `outline` differs. */
export function outlined<T>(source: Readable<T | null>, outline: (value: T) => unknown[]): Readable<T | null> {
  let held: { value: T; parts: unknown[] } | null = null;
  return {
    subscribe: source.subscribe,
    get() {
      const value = source.get();
      if (value === null) return (held = null);
      const parts = outline(value);
      if (!held || parts.some((part, index) => part !== held!.parts[index])) held = { value, parts };
      return held.value;
    },
  };
}

const UNHURRIED_MS = 100;

/** A view of `source` that tells of changes a moment late. */
export const unhurried = <T>(source: Readable<T>): Readable<T> => ({
  get: source.get,
  subscribe(listener) {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function tell(): void {
      timer = undefined;
      listener();
    }
    const stop = source.subscribe(() => (timer ??= setTimeout(tell, UNHURRIED_MS)));
    return () => {
      stop();
      clearTimeout(timer);
    };
  },
});
