import { formatsFor } from "../formats";
import type { Language } from "../languages";

export const LANGUAGE: Language = "de";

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
} = formatsFor("de", { slim: "unter 1\u00a0%", nearCertain: "über 99\u00a0%" });

export const formatScore = formatNumber;
