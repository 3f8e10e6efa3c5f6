/** An estimate with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
  /** How many deals it rests on. */
  deals: number;
}

/** How many deals gave each whole-number result. */
export type Histogram = Record<number, number>;

const Z = 1.959964;

/** A share with its Wilson interval, which stays sound near 0 and 1. */
export function shareOf(count: number, deals: number): Estimate {
  const value = count / deals;
  const pull = (Z * Z) / deals;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = (Z * Math.sqrt((value * (1 - value) + pull / 4) / deals)) / (1 + pull);
  return { value, low: count === 0 ? 0 : centre - reach, high: count === deals ? 1 : centre + reach, deals };
}

/** A mean with its normal interval, or null with fewer than two results. */
export function meanOf(histogram: Histogram): Estimate | null {
  const total = (of: (result: number) => number): number =>
    Object.entries(histogram).reduce((sum, [result, count]) => sum + of(Number(result)) * count, 0);
  const deals = total(() => 1);
  if (deals < 2) return null;
  const value = total((result) => result) / deals;
  const reach = Z * Math.sqrt(total((result) => (result - value) ** 2) / (deals - 1) / deals);
  return { value, low: value - reach, high: value + reach, deals };
}
