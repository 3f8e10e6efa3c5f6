const SIZE = 624;
const SHIFT = 397;

function seedState(key: readonly number[]): Uint32Array {
  const state = new Uint32Array(SIZE);
  const mixed = (index: number, factor: number): number => Math.imul(state[index] ^ (state[index] >>> 30), factor);
  state[0] = 19650218;
  for (let i = 1; i < SIZE; i++) state[i] = mixed(i - 1, 1812433253) + i;

  let at = 1;
  const advance = (): void => {
    if (++at < SIZE) return;
    state[0] = state[SIZE - 1];
    at = 1;
  };
  for (let round = 0; round < SIZE; round++, advance()) {
    const word = round % key.length;
    state[at] = (state[at] ^ mixed(at - 1, 1664525)) + key[word] + word;
  }
  for (let round = 1; round < SIZE; round++, advance()) state[at] = (state[at] ^ mixed(at - 1, 1566083941)) - at;
  state[0] = 0x80000000;
  return state;
}

/** MT19937 seeded by `init_by_array`, giving doubles in [0, 1) exactly as Python's `random.random` does. */
export function mersenneTwister(key: readonly number[]): () => number {
  const state = seedState(key);
  let at = 0;

  // Words are twisted one at a time, because a shuffle needs only 102 of the 624.
  function nextWord(): number {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % SIZE] & 0x7fffffff);
    let word = state[(at + SHIFT) % SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[at] = word;
    at = (at + 1) % SIZE;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  return () => ((nextWord() >>> 5) * 2 ** 26 + (nextWord() >>> 6)) / 2 ** 53;
}
