// A player's games and statistics.
import type { Outcome } from "../engine/outcome";
import { cardCount } from "./cards";
import { formatScore, plural } from "./format";

export const gamesText = {
  show: "Show",
  shelves: { unfinished: "Unfinished", finished: "Finished" },
  empty: {
    unfinished: "You have no unfinished games. <table>Go to the table</table>.",
    finished: "You have no finished games. <table>Go to the table</table>.",
  },
  localOnly: "The site cannot be reached, so these are only the games on this device.",
  conceded: (score: number): string => `Conceded, score ${formatScore(score)}`,
  result({ status, score, cardsLeft, stockLeft, assisted }: Outcome): string {
    if (status === "playing") return `${cardCount(cardsLeft)} left, ${stockLeft} in the stock`;
    return `${status === "won" ? "Won" : "Lost"}, score ${formatScore(score)}${assisted ? ", with help" : ""}`;
  },
  unsent: "On this device only",
  review: "Review",
  resume: "Resume",
  round: "Round",
  newer: "Newer games",
  older: "Older games",
};

export const statsText = {
  all: "All",
  played: "Played",
  won: "Won",
  wonUnassisted: "Won unassisted",
  winRate: "Win rate",
  winStreak: "Win streak",
  bestWinStreak: "Best win streak",
  dailyStreak: "Daily streak",
  bestDailyStreak: "Best daily streak",
  averageScore: "Average score",
  strokesOverBest: "Strokes over best",
  fastestWin: "Fastest win",
  bestRound: "Best round",
  trend: (scores: number, averaged: number): string =>
    plural(scores, { other: `Your last # scores. The line averages up to ${averaged} of them, and lower is better` }),
  scores: "Finished games at each score",
  about:
    "A game counts once, from its first move. Scores are those of finished games, and leaving a game unfinished ends a win streak. The daily streak covers all rule sets.",
  offline: "Statistics need a connection to the site.",
  empty: "No games here yet. <table>Play one</table>, and your figures will appear.",
};
