import { utcDate } from "../api/calendar";

/** The date on this device's calendar. Built from its parts, since a local day is not always 24 hours long. */
export const localDate = (now: Date = new Date()): string =>
  utcDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

export const msUntilMidnight = (now: Date = new Date()): number =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
