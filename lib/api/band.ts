// The kinds of day by which the daily is dealt.

export const BAND_NAMES = ["gentle", "friendly", "even", "testing", "tough", "fierce"] as const;
export type BandName = (typeof BAND_NAMES)[number];

/** Bounds on a daily's chance: the share of games that the crowd wins on it. */
export const BANDS: Record<BandName, { least: number; most: number }> = {
  gentle: { least: 0.75, most: 0.9 },
  friendly: { least: 0.6, most: 0.75 },
  even: { least: 0.42, most: 0.56 },
  testing: { least: 0.28, most: 0.4 },
  tough: { least: 0.17, most: 0.27 },
  fierce: { least: 0.05, most: 0.15 },
};

const FROM_SUNDAY: readonly BandName[] = ["even", ...BAND_NAMES];

/** The band in which a date's daily is dealt. They rise from Monday to Saturday, and Sunday is like Wednesday. */
export const bandOf = (date: string): BandName => FROM_SUNDAY[new Date(date).getUTCDay()];
