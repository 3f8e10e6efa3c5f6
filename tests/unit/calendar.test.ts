import { afterEach, expect, test, vi } from "vitest";
import { dateStreak } from "@/lib/api/calendar";
import { localDate, msUntilMidnight } from "@/lib/client/local-date";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Europe/Rome", "2027-03-27T23:00Z", "2027-03-28", 23],
  ["Europe/Rome", "2027-03-28T22:00Z", "2027-03-29", 24],
  ["Europe/Rome", "2027-10-30T22:00Z", "2027-10-31", 25],
  ["Europe/Rome", "2027-10-31T22:30Z", "2027-10-31", 0.5],
  ["Pacific/Kiritimati", "2027-01-01T10:00Z", "2027-01-02", 24],
  ["Etc/GMT+12", "2027-01-01T11:00Z", "2026-12-31", 1],
])("in %s at %s it is %s, with %f hours to the next daily", (zone, time, date, hours) => {
  vi.stubEnv("TZ", zone);
  expect([localDate(new Date(time)), msUntilMidnight(new Date(time)) / 3_600_000]).toEqual([date, hours]);
});

test("a streak counts consecutive dates once each, across a month's end", () => {
  const dates = ["2028-03-01", "2028-02-28", "2028-02-29", "2028-02-29", "2028-03-03"];
  expect(dateStreak(dates, "2028-03-04")).toEqual({ current: 1, best: 3 });
  expect(dateStreak(dates, "2028-03-05")).toEqual({ current: 0, best: 3 });
  expect(dateStreak([], "2028-03-05")).toEqual({ current: 0, best: 0 });
});

test("tomorrow's daily, won from a link, leaves a streak standing and joins it once today is won", () => {
  const dates = ["2027-03-01", "2027-03-02", "2027-03-03", "2027-03-05"];
  expect(dateStreak(dates, "2027-03-04")).toEqual({ current: 3, best: 3 });
  expect(dateStreak([...dates, "2027-03-04"], "2027-03-04")).toEqual({ current: 5, best: 5 });
  expect(dateStreak(dates, "2027-03-05")).toEqual({ current: 1, best: 3 });
});
