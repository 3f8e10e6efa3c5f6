// The puzzles page.
import type { Reason, Theme } from "../../engine/reason";
import { cardCount } from "./cards";
import { formatDecimal, plural } from "./format";
import { explainReason } from "./reasons";

/** Ratings are written as years are, with no separator. */
const formatRating = (rating: number): string => String(rating).replace("-", "−");

export const puzzlesText = {
  source: "Puzzles from",
  sources: { all: "All puzzles", mine: "Your own mistakes" },
  theme: "Theme",
  anyTheme: "Any theme",
  choices: "Choose puzzles",
  about:
    "You know which cards are left in the stock, but not their order. The best run leaves the lowest score on average over every order, and beats every other by at least half a stroke. A stroke is one point of score.",
  looking: (games: number): string =>
    plural(games, { one: "Looking through your last game…", other: "Looking through # of your games…" }),
  noMistakes:
    "No mistakes to replay under these rules. Only those in the last few draws of a finished game come here, and only where one run was clearly best. One that you miss here comes back a day later. <table>Play a game</table>.",
};

export const puzzleText = {
  board: "Puzzle",
  task: "Play the best run",
  instructions: (isOwn: boolean): string =>
    `${isOwn ? "You met this in a game. " : ""}Tap cards one rank above or below the waste, then stop where it is best to draw. The longest run is not always the best.`,
  soFar: (cards: number): string => `${cardCount(cards)} so far. Play on, or stop here.`,
  atEnd: (cards: number): string =>
    `${cardCount(cards)}, and nothing else fits. Stop here, or undo and try another way.`,
  cleared: "The board is clear. Stop here to finish.",
  undo: "Undo",
  stop: "Stop here",
  drawAtOnce: "Play nothing",
  next: "Next puzzle",
  solved: "Solved",
  missed: "Not the best run",
  praise: (cards: number): string =>
    cards === 0
      ? "Yes, it is best to draw at once."
      : `Yes, the best run takes ${plural(cards, { one: "this card", other: "these # cards" })}.`,
  miss: (lost: number, reason: Reason): string =>
    `That costs ${formatDecimal(lost, 1)} strokes on average. ${explainReason(reason)}`,
  inGame: (run: string): string => `Your run in the game: ${run}.`,
  reviewGame: "Review that game",
  ownRating: "Your rating",
  puzzleRating: "This puzzle",
  rating: formatRating,
  change: (points: number): string => (points < 0 ? formatRating(points) : `+${points}`),
  provisional: "Your rating is provisional: it moves quickly until you have answered a few more.",
};

/** What each theme teaches, to follow its name. */
export const THEME_LESSONS: Record<Theme, string> = {
  "missed-win": "When few cards are left, look for one run that takes them all.",
  "king-on-waste": "Nothing goes on a King, so take one only when the run has nowhere else to go.",
  "other-card": "When two cards of one rank fit, look at what each uncovers.",
  "longer-run": "Follow each run to its end before you take its first card.",
  stranded: "Before you spend a card, check that those left behind still have something to go on.",
  "hard-card": "A card that goes on only one rank gets few chances, so take them.",
  "kept-link": "A card left in place can join a later draw to a longer run.",
  "empty-column": "An empty column offers no card to the next draw, so spread your plays.",
  "short-supply": "Count the unseen cards, and clear first the ranks that few of them can take.",
  "set-up": "Leave cards exposed that the unseen cards can take.",
  "tall-column": "Other things being equal, take from the tallest column.",
};
