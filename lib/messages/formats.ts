// Numbers, dates and lists, as the reader's language writes them.
import { formatters } from "./catalogue";
import { t } from "./table";

const inDigits = (value: number, options?: Intl.NumberFormatOptions): string =>
  formatters.getNumberFormat(golfCatalogue.locale, options).format(value);

const fixed = (digits: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

export const formatNumber = (value: number): string => inDigits(value);
export const formatScore = formatNumber;
export const formatDecimal = (value: number, digits: number): string => inDigits(value, fixed(digits));
export const formatPercent = (share: number, digits = 0): string =>
  inDigits(share, { style: "percent", ...fixed(digits) });

/** A figure shown to one decimal place is rounded first, so that its plural agrees with what is shown. */
export const inTenths = (value: number): number => Math.round(value * 10) / 10;

/** Rounding never turns a slim chance into none, or a good one into certainty. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return t("format.slimChance");
  return chance > 0.99 && chance < 0.99999 ? t("format.nearCertain") : formatPercent(chance);
}

/** French writes the first of a month as an ordinal, which `Intl` does not. */
const dated = (time: string | number, parts: Intl.DateTimeFormatOptions): string =>
  new Date(time)
    .toLocaleString(golfCatalogue.locale, parts)
    .replace(/(^|\s)1(?=\s\p{L})/u, `$1${t("format.firstOfMonth")}`);

/** A calendar date, which belongs to no time zone. */
export const formatDate = (date: string, parts: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string =>
  dated(date, { ...parts, timeZone: "UTC" });

/** The day of a moment, in the reader's time zone. */
export const formatDay = (time: string | number): string => dated(time, { dateStyle: "medium" });
export const formatMoment = (time: string | number): string => dated(time, { dateStyle: "medium", timeStyle: "short" });

/** A length of time, as a clock shows it in any language. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** "A, B and C". */
export const formatList = (items: readonly string[]): string => new Intl.ListFormat(golfCatalogue.locale).format(items);

/** "A, B, C". */
export const withCommas = (items: readonly string[]): string => items.join(t("format.betweenItems"));

/** Whole sentences, one after another. Those that are false or null are left out. */
export const sentences = (...all: (string | false | null)[]): string =>
  all.filter(Boolean).join(t("format.betweenSentences"));
