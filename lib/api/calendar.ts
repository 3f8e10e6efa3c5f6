// Dates are `YYYY-MM-DD` and belong to no time zone. Times are milliseconds since 1970.

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;

export const utcDate = (time: number): string => new Date(time).toISOString().slice(0, 10);
export const addDays = (date: string, days: number): string => utcDate(Date.parse(date) + days * DAY_MS);

/** Whether the date has begun anywhere on Earth. It begins first at UTC+14. */
export const hasBegun = (date: string, now: number): boolean => now >= Date.parse(date) - 14 * HOUR_MS;

/** A daily's result counts until its date has ended at UTC−12, and for two hours more. */
const IN_TIME_HOURS = 24 + 12 + 2;
export const isInTime = (date: string, arrival: number): boolean =>
  arrival <= Date.parse(date) + IN_TIME_HOURS * HOUR_MS;

/** The same day a year before the earliest date that is current anywhere. */
export function oldestDealable(now: number): string {
  const date = new Date(now - 12 * HOUR_MS);
  return utcDate(date.setUTCFullYear(date.getUTCFullYear() - 1));
}

export interface Streak {
  current: number;
  best: number;
}

/** Runs of consecutive dates. One that reached yesterday is still current, since today can yet be won. */
export function dateStreak(dates: readonly string[], today: string): Streak {
  let [run, best, last] = [0, 0, ""];
  for (const date of [...new Set(dates)].sort()) {
    run = last === addDays(date, -1) ? run + 1 : 1;
    best = Math.max(best, run);
    last = date;
  }
  return { current: last >= addDays(today, -1) ? run : 0, best };
}
