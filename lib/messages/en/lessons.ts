// The guide's walkthrough and worked example. Tests hold each claim to the solver.
import type { Card } from "../../engine/card";
import { cardName } from "./cards";

export const CHAPTERS = { goal: "The goal", choices: "Choices", runs: "Runs", finish: "The finish" };

export const CAPTIONS = {
  goal: "Seven columns of five cards. Move them all to the waste, and you win.",
  fit: "A card fits when it is one rank above or below the waste card, in any suit. On the 6 goes a 7, and on that a 6.",
  draw: "Now nothing fits, so draw. The stock has 16 cards, and one pass.",
  choice: "The Jack takes a 10 or a Queen, and either can win. Look under each: this Queen uncovers another Queen.",
  beforeKing: "Pause before a King: under Strict rules nothing goes on one. Go down to the Jack and back up first.",
  onlyKings: "Only Kings are left to play, so one of them ends the run for free.",
  queens: "Kings need Queens, and there are only four. Use each Queen you draw.",
  turn: "A run can turn around. From the 4, go up to the 6, then all the way down to the Ace: seven cards for one draw.",
  level: "Check all seven cards after every move, and keep the columns level so that you always have a choice.",
  digging:
    "The longest run is not always best. This 2 could start a run of nine, but taking only the Ace saves four strokes.",
  longRun: "Here it is: from the 9 down to the Ace, with a turn on the way. Eleven cards in a row.",
  lastCards: "One more draw, and the last three cards go.",
  cleared: "Cleared, with 6 cards still in the stock: a score of −6, the best this deal allows. Your turn!",
};

export const walkthroughText = { label: "Walkthrough", time: "Time", chapters: "Chapters" };

export const exampleText = {
  label: "Worked example",
  start: "Two 8s fit the 9. Look at what lies under each, then play the longest run you can.",
  deadEnd: "That 8 uncovered a 5, and the run is over after one card. This deal can no longer be won. Try the other 8.",
  found: (run: number): string =>
    `A run of ${run}, all because that 8 had a 7 under it. The other 8 would have cleared one card.`,
  keepGoing: (card: Card): string => `You played the ${cardName(card)}. Keep going.`,
  short: (run: number, longest: number): string => `A run of ${run}. There is one of ${longest}: can you find it?`,
  noDraw: "Leave the stock for now: this is about the first run.",
  startOver: "Start over",
  playDeal: "Play the whole deal",
};
