import { isShare, type Measure } from "@/lib/research/findings";
import type { Estimate } from "@/lib/research/intervals";

export const percent = (share: number, digits = 1): string => `${(share * 100).toFixed(digits)}%`;
export const thousands = (count: number): string => count.toLocaleString("en-GB");

export const formatValue = (measure: Measure, value: number): string =>
  isShare(measure) ? percent(value) : value.toFixed(2);
export const formatInterval = (measure: Measure, { low, high }: Estimate): string =>
  `${formatValue(measure, low)} to ${formatValue(measure, high)}`;
