// Plurals, numbers and dates, as the catalogue's language writes them.

const LOCALE = "en-GB";

// Each is made on first use, since loading a locale's data would hold up the first paint.
let pluralRules: Intl.PluralRules | undefined;
let numberFormat: Intl.NumberFormat | undefined;

/** With a true minus sign, which screen readers speak. */
export const formatNumber = (value: number): string =>
  (numberFormat ??= new Intl.NumberFormat(LOCALE)).format(value + 0).replace("-", "−");

export const formatScore = formatNumber;

/** The form that suits an amount, with the amount in place of its `#`. */
export function plural(
  amount: number,
  forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
): string {
  const form = forms[(pluralRules ??= new Intl.PluralRules(LOCALE)).select(amount)] ?? forms.other;
  return form.replace("#", formatNumber(amount));
}

const fixed = (digits: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

export const formatDecimal = (value: number, digits: number): string => value.toLocaleString(LOCALE, fixed(digits));

export const formatPercent = (share: number, digits = 0): string =>
  share.toLocaleString(LOCALE, { style: "percent", ...fixed(digits) });

export const formatList = (items: string[]): string => new Intl.ListFormat(LOCALE).format(items);

/** Rounding never turns a slim chance into none, or a good one into certainty. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return "under 1%";
  return chance > 0.99 && chance < 0.99999 ? "over 99%" : formatPercent(chance);
}

/** A length of time, as a clock shows it. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** A calendar date, which belongs to no time zone. */
export const formatDate = (date: string, parts: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string =>
  new Date(date).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });

/** The day of a moment, in the reader's time zone. */
export const formatDay = (time: string | number): string =>
  new Date(time).toLocaleDateString(LOCALE, { dateStyle: "medium" });

export const formatMoment = (time: string | number): string =>
  new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
