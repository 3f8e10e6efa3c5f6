// The table's ending and dialogs, which are not in its first load.
import type { Level } from "../../engine/deal";
import type { Outcome } from "../../engine/outcome";
import { PAR } from "../../engine/position";
import { cardCount, LEVEL_NAMES } from "./cards";
import { formatScore } from "./format";
import { parPhrase } from "./kinds";

/** A loss by this many cards or fewer was a close one. */
const CLOSE = 3;

function verdict(score: number, best: number | undefined): string {
  if (best === undefined) return `Par is ${PAR}.`;
  if (score === best) return `Par is ${PAR}, and ${best > 0 ? "this deal cannot be won" : "nobody could do better"}.`;
  return `Par is ${PAR}, and the best possible is ${formatScore(best)}.`;
}

export const endingText = {
  label: "Result",
  conceded: "Hole conceded",
  headline(score: number, best: number | undefined): string {
    if (score <= 0) return score === best ? "A perfect win!" : "You win!";
    if (score === best) return "The best possible";
    return score === PAR ? "Level par" : parPhrase(score, PAR);
  },
  score: "Score",
  summary(score: number, best: number | undefined, first: number | null): string {
    const wasClose = score > 0 && score <= CLOSE && best !== undefined && best <= 0;
    return [
      wasClose && `So close: ${cardCount(score)} from a win.`,
      verdict(score, best),
      first !== null && first !== score && `Your first try scored ${formatScore(first)}.`,
    ]
      .filter(Boolean)
      .join(" ");
  },
  fold: "See the cards",
  unfold: "Show the result",
  nextHole: "Next hole",
  nextDeal: "Next deal",
  review: "Review",
  tryAgain: "Try again",
};

export const suggestionText = {
  reasons: { up: "You are winning these.", down: "A hard run of deals." },
  offer: (level: Level): string => `Try ${LEVEL_NAMES[level]}`,
  mark: "Suggested",
};

export const newGameText = {
  title: "New game",
  level: "Level",
  any: "Any",
  levels: {
    beginner: "Play any card that fits, and you will usually win.",
    easy: "Look for the longest run, and you will usually win.",
    medium: "The longest run is rarely enough. Plan ahead.",
    hard: "Winnable, but only by looking past the longest run.",
    any: "Easy, medium or hard, at random.",
  },
  thisDeal: (number: string): string => `The deal on the table is number <deal>${number}</deal>.`,
  number: "Or a deal number",
  deal: "Deal",
  kept: "Your current game is kept in <games>My games</games>.",
};

export const linesText = {
  title: "Which game do you want?",
  about:
    "You played on from the same point in more than one place. Every version is kept, so you can change your mind.",
  stay: "Stay with this one",
  switchTo: "Switch to the one played elsewhere",
  standing({ status, score, cardsLeft, stockLeft }: Outcome): string {
    if (status === "won") return `Won, with a score of ${formatScore(score)}`;
    return `${cardCount(cardsLeft)} left in the columns, ${status === "lost" ? "out of moves" : `${stockLeft} in the stock`}`;
  },
};

export const rankingText = {
  title: "Give up your ranking?",
  about:
    "A hint, or putting a drawn card back, gives up this daily’s medal and its place on the leaderboard. Finishing it still counts for your streak.",
  cancel: "Play on unaided",
  confirm: "Give it up",
};

export const keyText = {
  title: "Keyboard",
  keys: [
    ["1 to 7", "Play that column’s card"],
    ["D or Space", "Draw from the stock"],
    ["U or Ctrl + Z", "Undo"],
    ["Y or Ctrl + Shift + Z", "Redo"],
    ["H", "Hint"],
    ["B", "Go back, when a hint offers to"],
    ["C", "Ask the caddie"],
    ["R", "Restart"],
    ["N", "New Game"],
    ["Shift + 1 to 7", "Read out a whole column"],
    ["E", "Read out every exposed card"],
    ["W", "Read out the waste and what is left"],
    ["Tab, Enter", "Move between piles and buttons, and press one"],
    ["?", "Show these keys"],
  ],
};
