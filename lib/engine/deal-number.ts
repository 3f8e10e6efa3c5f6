import { type Card, cardOf, DECK_SIZE, RANK_COUNT } from "./card";
import { COLUMN_CARDS, COLUMN_COUNT, COLUMN_HEIGHT, type Layout, layoutOf } from "./layout";
import { mersenneTwister } from "./mersenne-twister";

export const MAX_DEAL_NUMBER = 10n ** 20n - 1n;

/** PySolFC deals numbers up to this one as Microsoft FreeCell does, and later ones with Python's generator. */
const LAST_MICROSOFT_DEAL = 32000n;
const PYTHON_SUIT_ORDER = [0, 3, 2, 1];

export function parseDealNumber(text: string): bigint | null {
  return /^0{0,20}[1-9]\d{0,19}$/.test(text) ? BigInt(text) : null;
}

/** A deal number as people type it: "#1,234" is 1234. */
export const parseTypedDealNumber = (text: string): bigint | null =>
  parseDealNumber(text.normalize("NFKC").replace(/[\s,#]/g, ""));

interface Shuffle {
  deck: Card[];
  below: (limit: number) => number;
}

function microsoftShuffle(number: bigint): Shuffle {
  let state = Number(number);
  return {
    deck: Array.from({ length: DECK_SIZE }, (_, card) => card),
    below(limit) {
      state = (Math.imul(214013, state) + 2531011) & 0x7fffffff;
      return (state >> 16) % limit;
    },
  };
}

function pythonShuffle(number: bigint): Shuffle {
  const words: number[] = [];
  for (let rest = number; rest > 0n; rest >>= 32n) words.push(Number(rest & 0xffffffffn));
  const random = mersenneTwister(words);
  return {
    deck: Array.from({ length: DECK_SIZE }, (_, index) =>
      cardOf(index % RANK_COUNT, PYTHON_SUIT_ORDER[Math.floor(index / RANK_COUNT)]),
    ),
    below: (limit) => Math.floor(random() * limit),
  };
}

/** The layout of PySolFC's deal of this number. */
export function dealLayout(number: bigint): Layout {
  if (number < 1n || number > MAX_DEAL_NUMBER) throw new RangeError(`There is no deal ${number}.`);
  const { deck, below } = number <= LAST_MICROSOFT_DEAL ? microsoftShuffle(number) : pythonShuffle(number);
  for (let i = DECK_SIZE - 1; i > 0; i--) {
    const j = below(i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }

  const dealt = deck.reverse();
  // Cards are dealt row by row, while a layout lists them column by column.
  const dealtAs = (index: number): number => (index % COLUMN_HEIGHT) * COLUMN_COUNT + Math.floor(index / COLUMN_HEIGHT);
  return layoutOf(dealt.map((card, index) => (index < COLUMN_CARDS ? dealt[dealtAs(index)] : card)));
}
