import type * as en from "../en";
import { formatsFor } from "../formats";

export const LANGUAGE: typeof en.LANGUAGE = "fr";

const formats = formatsFor("fr", { slim: "moins de 1 %", nearCertain: "plus de 99 %" });

export const { formatNumber, plural, formatDecimal, formatPercent, formatChance, formatList } = formats;

/** The first of a month is an ordinal, which Intl does not write. */
const withOrdinal = (text: string): string => text.replace(/(^|\s)1(?=\s\p{L})/u, "$&er");

export const formatDate: typeof en.formatDate = (date, parts) => withOrdinal(formats.formatDate(date, parts));
export const formatDay: typeof en.formatDay = (time) => withOrdinal(formats.formatDay(time));
export const formatMoment: typeof en.formatMoment = (time) => withOrdinal(formats.formatMoment(time));

export const formatScore: typeof en.formatScore = formatNumber;
