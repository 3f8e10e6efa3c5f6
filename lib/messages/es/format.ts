import { formatsFor } from "../formats";
import type { Language } from "../languages";

export const LANGUAGE: Language = "es";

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
} = formatsFor("es", { slim: "menos del 1\u00a0%", nearCertain: "más del 99\u00a0%" });

export const formatScore = formatNumber;
