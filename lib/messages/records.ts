// A player's games and statistics.
import type { Outcome } from "../engine/outcome";
import { HOLES } from "../engine/round";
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
  result({ status, score, cardsLeft, stockLeft, assisted }: Outcome, isDiverged: boolean): string {
    if (status === "playing") return `${cardCount(cardsLeft)} left, ${stockLeft} in the stock`;
    const how = isDiverged ? ", played two ways" : assisted ? ", with help" : "";
    return `${status === "won" ? "Won" : "Lost"}, score ${formatScore(score)}${how}`;
  },
  firstEnding: (score: number): string => `First try: ${score > 0 ? "lost" : "won"}, score ${formatScore(score)}`,
  roundAt: (hole: number): string => `Round at hole ${hole} of ${HOLES}`,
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
  wonFirstTry: "Won at the first try",
  averageFirstScore: "Average first score",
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
    "A game counts once, from its first move. Scores are those of games that have ended or been conceded, and a loss that you take back stands until the game ends again. Leaving a game unfinished ends a win streak. The daily streak covers all rule sets.",
  offline: "Statistics need a connection to the site.",
  empty: "No games here yet. <table>Play one</table>, and your figures will appear.",
};
