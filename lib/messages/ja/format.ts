import { formatsFor } from "../formats";
import type { Language } from "../languages";

export const LANGUAGE: Language = "ja";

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
} = formatsFor("ja", { slim: "1%未満", nearCertain: "99%超" });

export const formatScore = formatNumber;
