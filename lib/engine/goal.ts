/** What play aims at. The likeliest way to a win is often not the way to the lowest score. */
export const GOALS = ["win", "score"] as const;
export type Goal = (typeof GOALS)[number];
