import { RANK_COUNT } from "../engine/card";
import { COLUMN_COUNT } from "../engine/layout";
import { ranksThatFit, type Rules } from "../engine/rules";
import type { Measure } from "./findings";

/** Someone else's figure for one of the study's measures. */
export interface PublishedFigure {
  measure: Measure;
  rules: Rules;
  value: number;
  /** How many deals it rests on, where the source says. */
  deals: number | null;
  /** The source gives it only as "about" a whole percentage. */
  approximate: boolean;
  source: "wikipedia" | "solverTest" | "blakeAndGent" | "solitaireOnline";
}

const WIKIPEDIA = { source: "wikipedia", deals: null, approximate: true } as const;
const SOLVER_TEST = { source: "solverTest", deals: 2000, approximate: true } as const;
const BLAKE_AND_GENT = { source: "blakeAndGent", deals: null, approximate: false } as const;
const SOLITAIRE_ONLINE = { source: "solitaireOnline", deals: null, approximate: false } as const;

export const PUBLISHED: readonly PublishedFigure[] = [
  { measure: "winnable", rules: "strict", value: 0.26, ...WIKIPEDIA },
  { measure: "winnable", rules: "queens", value: 0.45, ...WIKIPEDIA },
  { measure: "winnable", rules: "wrap", value: 0.93, ...WIKIPEDIA },
  { measure: "winnable", rules: "strict", value: 0.27, ...SOLVER_TEST },
  { measure: "winnable", rules: "queens", value: 0.45109, ...BLAKE_AND_GENT },
  { measure: "winnable", rules: "queens", value: 0.44, ...SOLITAIRE_ONLINE, deals: 3000 },
  { measure: "winnable", rules: "wrap", value: 0.927, ...SOLITAIRE_ONLINE, deals: 10_000 },
  { measure: "firstRouteStock", rules: "queens", value: 0.85, ...SOLITAIRE_ONLINE },
  { measure: "firstRouteStock", rules: "wrap", value: 1.08, ...SOLITAIRE_ONLINE },
  { measure: "noFirstPlay", rules: "queens", value: 0.312, ...SOLITAIRE_ONLINE },
  { measure: "noFirstPlay", rules: "wrap", value: 0.274, ...SOLITAIRE_ONLINE },
  { measure: "longestRunWins", rules: "queens", value: 0.032, ...SOLITAIRE_ONLINE },
  { measure: "longestRunWins", rules: "wrap", value: 0.224, ...SOLITAIRE_ONLINE },
];

/** The exact chance, for a fair shuffle, that none of the seven exposed cards fits the first waste card. */
export function exactNoFirstPlay(rules: Rules): number {
  let total = 0;
  for (let waste = 0; waste < RANK_COUNT; waste++) {
    const fitting = 4 * ranksThatFit(rules, waste).length;
    let chance = 1;
    for (let others = 51; others > 51 - COLUMN_COUNT; others--) chance *= (others - fitting) / others;
    total += chance;
  }
  return total / RANK_COUNT;
}
