// The win-rate study.
import type { Rules } from "../../engine/rules";
import { RULE_NAMES } from "./cards";
import { formatNumber, formatPercent } from "./format";

export const MEASURE_NAMES = {
  winnable: "Winnable",
  firstRouteStock: "Stock left in the first route found",
  bestRouteStock: "Stock left in the best route",
  noFirstPlay: "First waste card has no play",
  longestRunWins: "Won by the longest-run player",
  caddieWins: "Won by the caddie",
};

type Measure = keyof typeof MEASURE_NAMES;

/** Why a published figure may differ from the study's by more than chance. */
export const REASONS_TO_DIFFER: Partial<Record<Measure, string>> = {
  firstRouteStock: "The first route depends on the order of the search, so it describes a solver rather than the game.",
  noFirstPlay:
    "This share is known exactly, and ours matches it. If the source counted only the few thousand deals behind its win rates, chance would explain the gap.",
  longestRunWins: "The result depends on how ties between equally long runs are broken. Here the tallest column wins.",
};

export const researchText = {
  title: "How often can Golf be won?",
  description: (deals: number): string =>
    `${formatNumber(deals)} deals of Golf Solitaire solved exactly under three rule sets, beside the published win rates.`,
  lead: (deals: number): string => `We solved ${formatNumber(deals)} ordinary shuffles exactly, under each rule set.`,

  whoWins: "Who wins how often",
  aboutPlayers: (caddieDeals: number): string =>
    `Perfect play knows the order of the stock. The caddie, the program that gives advice at the table, sees only what you see, and played the first ${formatNumber(caddieDeals)} deals. The longest-run player always clears as many cards as it can before drawing.`,
  canBeWon: "can be won",
  players: { winnable: "Perfect play", caddieWins: "The caddie", longestRunWins: "Longest run" },

  bestScores: "The best possible scores",
  winsInGreen: "Zero or less is a win, shown in green.",
  bestScoresUnder: (rules: Rules): string => `${RULE_NAMES[rules]}: deals at each best score`,

  beside: "Beside the published figures",
  table: "Results beside published figures",
  columns: ["Rule set", "Ours", "95% interval", "Published"],
  interval: (low: string, high: string): string => `${low} to ${high}`,
  about: (share: number): string => `About ${formatPercent(share)}`,
  differs: "(differs)",
  sources: {
    wikipedia: 'Wikipedia, "Golf (patience)"',
    solverTest: "A solitaire site's solver test, July 2026",
    blakeAndGent: "Blake and Gent, as quoted by solitaire-online.nz",
    solitaireOnline: "solitaire-online.nz, September 2026",
  },
  sample: (deals: number | null, source: string): string => (deals ? `of ${formatNumber(deals)}, ${source}` : source),
  whereWeDiffer: "Where we differ",
  difference(measure: Measure, gaps: { rules: Rules; ours: string; theirs: string }[]): string {
    const list = gaps.map(({ rules, ours, theirs }) => `${ours} against ${theirs} under ${RULE_NAMES[rules]}`);
    return `<b>${MEASURE_NAMES[measure]}:</b> ${list.join(", and ")}. ${REASONS_TO_DIFFER[measure] ?? ""}`;
  },

  method: "Method and limits",
  aboutDeals: (first: string, last: string): string =>
    `The deals are PySolFC’s numbers ${first} to ${last}. The solver is exact, so no deal was left undecided. Shares have Wilson intervals; the stock left is a mean over winnable deals, with a normal interval. A published figure is marked as differing when the gap is more than both samples and its rounding explain; where we have no sample size for it, it is taken as exact.`,
  aboutIntervals(exact: { rules: Rules; share: number }[]): string {
    const list = exact.map(({ rules, share }) => `${formatPercent(share, 1)} under ${RULE_NAMES[rules]}`);
    return `The intervals treat numbered deals as a fair sample, though they come from two pseudo-random generators. As a check, the share with no first play can be worked out exactly: ${list.join(", ")}. The caddie is one good player and not the best possible, so its rate is a floor for play without peeking. The table’s own deals are all winnable, so you should win more often than these figures suggest.`;
  },
  aboutCommand: "Every figure of ours on this page is read from one data file, which this command writes again:",
};
