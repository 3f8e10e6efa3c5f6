import { formatsFor } from "../formats";
import type { Language } from "../languages";

export const LANGUAGE: Language = "en";

export const {
  formatNumber,
  plural,
  formatDecimal,
  formatPercent,
  formatChance,
  formatList,
  formatDate,
  formatDay,
  formatMoment,
} = formatsFor("en-GB", { slim: "under 1%", nearCertain: "over 99%" });

export const formatScore = formatNumber;
