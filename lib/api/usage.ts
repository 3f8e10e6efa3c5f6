// How the site is used, for its admins.
import { z } from "zod";
import { date, level } from "./fields";

export const USAGE_DAYS = 28;
export const RETURN_DAYS = 7;

export const usage = z.object({
  from: z.iso.datetime().describe("Only games that were begun since then are counted."),
  isCut: z.boolean().describe(`Whether there were too many games to go back ${USAGE_DAYS} days.`),
  days: z
    .array(
      z.object({
        date,
        players: z.int().describe("Those who began a game."),
        games: z.int(),
        newcomers: z.int().describe("Those who began their first."),
        endedFirst: z.int().describe("Newcomers who have played that game to an end."),
        wonFirst: z.int().describe("Newcomers whose first ending in it was a win."),
        backNextDay: z.int().nullable().describe("Newcomers who began a game on the next day. Null until it is over."),
        backInWeek: z.int().nullable().describe(`The same, for any of the next ${RETURN_DAYS} days.`),
      }),
    )
    .describe("By UTC, oldest first."),
});
export type Usage = z.infer<typeof usage>;

const rates = z.object({
  games: z.int().describe("Games played to an end, on cards new to the player."),
  won: z.int().describe("At the first ending, with help or without."),
  wonUnassisted: z.int(),
  reference: z.object({ crowd: z.number(), careless: z.number(), casual: z.number(), "longest-run": z.number() }),
});
export type Rates = z.infer<typeof rates>;

export const winRates = z.object({
  levels: z.array(rates.extend({ level })).describe("The latest games that are not dailies."),
  weekdays: z.array(rates.extend({ weekday: z.int().describe("1 is Monday.") })).describe("First attempts at dailies."),
});
export type WinRates = z.infer<typeof winRates>;
