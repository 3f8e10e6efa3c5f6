// Dates are `YYYY-MM-DD` and belong to no time zone. Times are milliseconds since 1970.

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;

export const utcDate = (time: number): string => new Date(time).toISOString().slice(0, 10);
export const addDays = (date: string, days: number): string => utcDate(Date.parse(date) + days * DAY_MS);
export const monthOf = (date: string): string => `${date.slice(0, 7)}-01`;

/** How far back the calendar of dailies goes. */
export const DAYS_OPEN = 365;

export const mondayOf = (date: string): string => addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
export const datesOfWeek = (monday: string): string[] => Array.from({ length: 7 }, (_, day) => addDays(monday, day));

/** Whether the date has begun anywhere on Earth. */
export const hasBegun = (date: string, now: number): boolean => now >= beginningOf(date);

/** A date begins first at UTC+14. */
export const beginningOf = (date: string): number => Date.parse(date) - 14 * HOUR_MS;

/** A date ends last at UTC−12. */
export const isTodaySomewhere = (date: string, now: number): boolean =>
  hasBegun(date, now) && now < Date.parse(date) + DAY_MS + 12 * HOUR_MS;

/** A daily's result counts until its date has ended at UTC−12, and for two hours more. */
export const IN_TIME_HOURS = 24 + 12 + 2;
export const deadlineOf = (date: string): number => Date.parse(date) + IN_TIME_HOURS * HOUR_MS;
export const isInTime = (date: string, arrival: number): boolean => arrival <= deadlineOf(date);

/** The same day a year before the earliest date that is current anywhere. */
export function oldestDealable(now: number): string {
  const date = new Date(now - 12 * HOUR_MS);
  return utcDate(date.setUTCFullYear(date.getUTCFullYear() - 1));
}
