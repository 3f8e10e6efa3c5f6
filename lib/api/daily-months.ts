// A month of dailies, and its trophy.
import { addDays, monthOf } from "./calendar";
import type { DailyRecord } from "./daily";

type Day = Pick<DailyRecord["days"][number], "date" | "medal" | "lateMedal">;

/** A month is named by its first date. */
export const datesOfMonth = (month: string): string[] =>
  Array.from({ length: 31 }, (_, day) => addDays(month, day)).filter((date) => monthOf(date) === month);

/** The month's dates that have no medal, on the day or caught up. */
export function datesWithoutMedal(month: string, days: Day[]): string[] {
  const medalled = new Set(days.flatMap(({ date, medal, lateMedal }) => (medal || lateMedal ? date : [])));
  return datesOfMonth(month).filter((date) => !medalled.has(date));
}

export const monthsWithTrophy = (days: Day[]): string[] =>
  [...new Set(days.map(({ date }) => monthOf(date)))].filter((month) => datesWithoutMedal(month, days).length === 0);
