// The solver's inner loops, in AssemblyScript for its SIMD. `../kernel.ts` is the only caller.

export { COLUMN_RANKS, FOLLOWERS, HEIGHTS, STOCK } from "./board";
export { prepareRules } from "./deal-tables";
export { exactValues, exactWork } from "./exact-values";
export { cardsLeft, choices, LAYOUT, playGames, preparePlayers } from "./players";
export { roughScores } from "./rough-scores";
export { roughValues } from "./rough-values";
export { STANDING, UNSEEN, WORST_SCORE } from "./standing";
export { ROUTE, sweep, wasExhaustive } from "./sweep";
