import { formatsFor } from "../formats";
import type { Language } from "../languages";

export const LANGUAGE: Language = "pt-BR";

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
} = formatsFor("pt-BR", { slim: "menos de 1%", nearCertain: "mais de 99%" });

export const formatScore = formatNumber;
