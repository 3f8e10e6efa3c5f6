// The review of a game. It may be a friend's, so only the sentences that are given a player say whose.
import { type Card, rankOf } from "../../engine/card";
import type { CardMove } from "../../engine/move";
import type { Position } from "../../engine/position";
import type { Rules } from "../../engine/rules";
import { cardName, movePhrase, rankName, RULE_NAMES } from "./cards";
import { formatDecimal, formatNumber, formatScore, plural } from "./format";

interface Cost {
  lost: number;
  exact: boolean;
}

const strokes = ({ lost, exact }: Cost): string => `${exact ? "" : "about "}${formatDecimal(lost, 1)} strokes`;

export const reviewText = {
  fetching: "Fetching the game…",
  unreachable: "This game is not on this device, and the site cannot be reached.",
  notFound: "You have no game at this address. If you played it signed in, sign in here too.",
  myGames: "My games",
  attemptOpen: "Review is closed while your ranked attempt at this daily is open.",
  finishDaily: "Finish the daily",
  notEnded: "A game can be reviewed once it has ended.",
  resume: "Resume this game",
  lead: (title: string, rules: Rules): string =>
    `${title}, ${RULE_NAMES[rules]} rules. Nothing you try here changes your result.`,
  onBoard: "On the board",
  views: { game: "The game", best: "The best route" },
  openAtTable: "Open at the table",
  backToMatch: "Back to the match",
  backToRound: "Back to the round",
};

export const findingText = {
  label: "Findings",
  looking: "Looking at the game…",
  /** In whole strokes that add up. `player` is left out for the reader's own game. */
  split(review: { score: number; expected: number; lost: number; givenUp: number }, player?: string): string {
    const [expected, lost] = [Math.round(review.expected), Math.round(review.lost)];
    const luck = review.score - expected - lost;
    const choices = `${player === undefined ? "Your" : "Their"} choices${review.givenUp > 0 ? ", with conceding," : ""}`;
    const cost = lost > 0 ? formatNumber(lost) : review.lost > 0 ? "next to nothing" : "nothing";
    const cards = luck === 0 ? "were even" : `${luck > 0 ? "cost" : "saved"} ${formatNumber(Math.abs(luck))}`;
    return `${player ?? "You"} scored ${formatScore(review.score)}. Good play expects ${formatScore(expected)} here. ${choices} cost ${cost}, and the cards ${cards}.`;
  },
  chart: "Strokes added as the game went",
  choices: "Choices",
  luck: "Luck of the draw",
  chartFact: (index: number, lost: number, luck: number): string =>
    `After move ${index}: choices ${formatDecimal(lost, 1)}, luck ${formatDecimal(luck, 1)}`,
  mistakes: "Choices that cost the most",
  puzzles: "Puzzles on what cost most",
  noMistakes: "No choice cost as much as half a stroke.",
  mistake: (decision: Cost & { index: number }): string => `Move ${decision.index + 1}: ${strokes(decision)}`,
  givenUp: (lost: number): string => `Conceding cost ${strokes({ lost, exact: false })}.`,
  /** What the order of the stock allowed. `fatal` is the move after which no win was left. */
  hindsight(
    score: number,
    best: number,
    fatal: { index: number; wasUnlucky: boolean; position: Position; move: CardMove } | null,
  ): string {
    if (score <= best && score <= 0) return "A win, and no route scores lower.";
    if (score <= 0) return `A win. Knowing the stock, the best route scores ${formatScore(best)}.`;
    if (!fatal && best > 0) return `This deal could never be won. Knowing the stock, the best score is ${best}.`;
    if (!fatal) return "The game could still be won where it was left.";
    const blame = fatal.wasUnlucky
      ? "That was unlucky: it was a fair try for a win, but the stock lay badly."
      : "From what could be seen, another move had a better chance of winning.";
    return `It could no longer be won after move ${fatal.index + 1}, the choice to ${movePhrase(fatal.position, fatal.move)}. ${blame}`;
  },
  seeMove: (index: number): string => `See move ${index + 1}`,
  /** `firstExact` is the move from which costs are exact. */
  method: (firstExact: number | undefined): string =>
    `A stroke is one point of score, and lower is better. Good play sees only what a player sees, so it is judged over every order of the stock. Its score is an estimate, ${firstExact === undefined ? "as are all the costs" : `as are the costs before move ${firstExact + 1}`}.`,
};

export const momentText = {
  move: (index: number): string => `Move ${index + 1}`,
  costliest: (index: number): string => `Costliest: move ${index + 1}`,
  end: "The end",
  ended: "The game ended here.",
  next: (position: Position, move: CardMove): string => `The choice was to ${movePhrase(position, move)}.`,
  slip: (cost: Cost): string => `Another run was better by ${strokes(cost)}.`,
  challenge: (cost: Cost, played: number): string =>
    `${played === 0 ? "Drawing here" : "The run marked in red"} cost ${strokes(cost)}. Can you do better? Play a run on the board, and tap the stock to stop.`,
  trying: (length: number): string =>
    plural(length, {
      one: "# card so far. Play on, or tap the stock to stop.",
      other: "# cards so far. Play on, or tap the stock to stop.",
    }),
  same: "Not yet. That takes the same cards as the game did.",
  closer: (cost: Cost): string => `Closer, but that still costs ${strokes(cost)}.`,
  notBetter: (cost: Cost): string => `Not yet. That costs ${strokes(cost)}.`,
  found: "Yes, that is the best run.",
  nearlyBest: "Yes, that is almost as good as the best run, which is marked in gold.",
  cost: (cost: Cost): string => `The game’s choice cost ${strokes(cost)}.`,
  showAnswer: "Show the answer",
  tryAgain: "Try again",
  played: "Played",
  better: "Better",
  run: (cards: readonly Card[]): string => cards.map((card) => rankName(rankOf(card))).join(", ") || "Draw at once",
  spokenRun: (cards: readonly Card[], moves: string): string =>
    cards.map((card, index) => `${cardName(card)} from column ${moves[index]}`).join(", ") || "Draw at once",
  practise: (theme: string): string => `Practise: ${theme}`,
};
