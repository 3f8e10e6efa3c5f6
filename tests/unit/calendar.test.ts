import { afterEach, expect, test, vi } from "vitest";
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
