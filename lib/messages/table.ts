// The table's controls, captions and dialogs.
import type { Difficulty } from "../engine/deal";
import { MAX_LINES_PER_GAME } from "../engine/lines";
import type { Outcome } from "../engine/outcome";
import { PAR } from "../engine/position";
import { cardCount, DIFFICULTY_NAMES } from "./cards";
import { failureText, OWN_FAILURES } from "./failures";
import { formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

export const toolText = {
  group: "Game",
  undo: { label: "Undo", title: "Take back a move (U)" },
  redo: { label: "Redo", title: "Play it again (Y)" },
  hint: { label: "Hint", title: "The winning move, knowing the stock (H)" },
  caddie: { label: "Caddie", title: "The soundest move, with no peeking (C)" },
  restart: { label: "Restart", title: "Start this deal again (R)" },
  newGame: { label: "New Game", title: "Choose a rule set and deal (N)" },
};

export const scoreboardText = {
  score: "Score",
  moves: "Moves",
  time: "Time",
  /** A null difficulty is a deal that cannot be won; an undefined one is not yet graded. */
  deal: (difficulty: Difficulty | null | undefined, title: string): string =>
    difficulty === undefined ? title : `${difficulty ? DIFFICULTY_NAMES[difficulty] : "Cannot be won"} · ${title}`,
};

export const captionText = {
  howToMove: "Play a card one rank above or below the waste card.",
  mustDraw: "Nothing fits. Draw from the stock.",
  unwinnable: (best: number): string => `This deal cannot be won. The best possible score is ${formatScore(best)}.`,
  goBack: "Go back",
  howToGoBack: "Choose Go back, or press B, to return there.",
  signIn: "Sign in to keep saving",
  goToLatest: "Go to your latest game",
  diverged: "Played elsewhere too",
};

function verdict(score: number, best: number): string {
  if (score === best)
    return best > 0 ? "This deal cannot be won, and nobody could do better." : "Nobody could do better.";
  if (score > 0) return best > 0 ? "This deal cannot be won." : "This deal can be won.";
  return plural(score - best, {
    one: "Perfect play saves # more card of the stock.",
    other: "Perfect play saves # more cards of the stock.",
  });
}

export const endingText = {
  label: "Result",
  headlines: { won: "You win!", lost: "Out of moves", conceded: "Hole conceded" },
  score: "Score",
  par: "Par",
  best: "Best possible",
  summary: (score: number, best: number | undefined): string =>
    `You finished ${parPhrase(score, PAR)}.${best === undefined ? "" : ` ${verdict(score, best)}`}`,
  spoken: (best: number | undefined): string =>
    `Par is ${PAR}${best === undefined ? "" : `, and the best possible score is ${formatScore(best)}`}.`,
  fold: "See the cards",
  unfold: "Show the result",
  nextHole: "Next hole",
  nextDeal: "Next deal",
  review: "Review",
  tryAgain: "Try again",
};

/** By the API's error code. */
const REFUSALS: Record<string, string | undefined> = {
  not_found: "Its id belongs to another player.",
  deal_differs: "Its deal is not the one that the server knows.",
  too_many_lines: `It has been played more than ${MAX_LINES_PER_GAME} different ways.`,
  too_large: "It is too long.",
  illegal_move: "It holds a move that breaks the rules.",
};

export const saveText = {
  labels: { saved: "Saved", saving: "Saving", "on-device": "On this device only", "not-saved": "Not saved" },
  saved: "Every move is on the server.",
  saving: "Your last moves are on their way to the server.",
  troubles: {
    unreachable: "The site cannot be reached. The game will be sent as soon as it can be.",
    "signed-out": "This device has been signed out. Open Account to carry on saving.",
    "cookies-blocked": OWN_FAILURES["cookies-blocked"],
    "unknown-host": failureText.unknownHost,
    limited: "The site has had too much from this connection for now. The game will be sent later.",
  },
  refused: (code: string): string => `The server will not take this game. ${REFUSALS[code] ?? "It is damaged."}`,
  notStored: (obstacle: string): string => `${obstacle} This browser is not storing it either, so keep the page open.`,
};

export const newGameText = {
  title: "New game",
  any: "Any",
  difficulties: {
    beginner: "Built so that taking any card that fits usually wins.",
    easy: "Taking the longest run each time usually wins.",
    medium: "Taking the longest run is rarely enough.",
    hard: "Winnable, but not by taking the longest run.",
    any: "Easy, medium or hard, at random.",
  },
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
    "A hint, or putting a drawn card back, takes this daily off the leaderboard. A win still counts for your streak.",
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
