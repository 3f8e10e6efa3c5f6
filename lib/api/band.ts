// The kinds of day by which the daily is dealt.

export const BAND_NAMES = ["gentle", "friendly", "even", "testing", "tough", "fierce"] as const;
export type BandName = (typeof BAND_NAMES)[number];

/** Bounds on the share of games that the casual player wins. */
export const BANDS: Record<BandName, { least: number; most: number }> = {
  gentle: { least: 0.7, most: 1 },
  friendly: { least: 0.5, most: 0.7 },
  even: { least: 0.35, most: 0.5 },
  testing: { least: 0.2, most: 0.35 },
  tough: { least: 0.1, most: 0.2 },
  fierce: { least: 0, most: 0.1 },
};

const FROM_SUNDAY: readonly BandName[] = ["even", ...BAND_NAMES];

/** The band in which a date's daily is dealt. They rise from Monday to Saturday, and Sunday is like Wednesday. */
export const bandOf = (date: string): BandName => FROM_SUNDAY[new Date(date).getUTCDay()];
