// Plurals, numbers and dates, as a locale writes them.

export interface Formats {
  /** With a true minus sign, which screen readers speak. */
  formatNumber(value: number): string;
  /** The form that suits an amount, with the amount in place of its `#`. */
  plural(amount: number, forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }): string;
  formatDecimal(value: number, digits: number): string;
  formatPercent(share: number, digits?: number): string;
  /** Rounding never turns a slim chance into none, or a good one into certainty. */
  formatChance(chance: number): string;
  formatList(items: readonly string[]): string;
  /** A calendar date, which belongs to no time zone. */
  formatDate(date: string, parts?: Intl.DateTimeFormatOptions): string;
  /** The day of a moment, in the reader's time zone. */
  formatDay(time: string | number): string;
  formatMoment(time: string | number): string;
}

const fixed = (digits: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

/** `extremes` are the words for a chance under 1% and over 99%. */
export function formatsFor(locale: string, extremes: { slim: string; nearCertain: string }): Formats {
  // Each is made on first use, since loading a locale's data would hold up the first paint.
  let pluralRules: Intl.PluralRules | undefined;
  let numberFormat: Intl.NumberFormat | undefined;

  const formatNumber = (value: number): string =>
    (numberFormat ??= new Intl.NumberFormat(locale)).format(value + 0).replace("-", "−");
  const formatPercent = (share: number, digits = 0): string =>
    share.toLocaleString(locale, { style: "percent", ...fixed(digits) });

  return {
    formatNumber,
    formatPercent,
    plural(amount, forms) {
      const form = forms[(pluralRules ??= new Intl.PluralRules(locale)).select(amount)] ?? forms.other;
      return form.replace("#", formatNumber(amount));
    },
    formatDecimal: (value, digits) => value.toLocaleString(locale, fixed(digits)),
    formatChance(chance) {
      if (chance > 0 && chance < 0.01) return extremes.slim;
      return chance > 0.99 && chance < 0.99999 ? extremes.nearCertain : formatPercent(chance);
    },
    formatList: (items) => new Intl.ListFormat(locale).format(items),
    formatDate: (date, parts = { dateStyle: "long" }) =>
      new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" }),
    formatDay: (time) => new Date(time).toLocaleDateString(locale, { dateStyle: "medium" }),
    formatMoment: (time) => new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
  };
}

/** A length of time, as a clock shows it in any language. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
