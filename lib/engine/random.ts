/** Gives a whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

/** The same numbers always give the same choices: their FNV-1a hash seeds a linear congruential generator. */
export function randomFrom(seed: readonly number[]): Random {
  let state = seed.reduce((hash, number) => Math.imul(hash ^ number, 16777619), 2166136261);
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
}
