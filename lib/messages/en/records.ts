// A player's games and statistics.
import type { Outcome } from "../../engine/outcome";
import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import { cardCount } from "./cards";
import { formatDate, formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

const DAY_MS = 24 * 60 * 60 * 1000;

const inTenths = (value: number): number => Math.round(value * 10) / 10;

export const gamesText = {
  show: "Show",
  shelves: { all: "All", unfinished: "Unfinished", finished: "Finished" },
  empty: {
    all: "Each game that you play is kept here, to resume or to review.",
    unfinished: "You have no unfinished games.",
    finished: "You have no finished games.",
  },
  play: "Go to the table",
  localOnly: "The site cannot be reached, so these are only the games on this device.",
  day(date: string, today: string): string {
    const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
    const name = ["Today", "Yesterday"][(Date.parse(today) - Date.parse(date)) / DAY_MS];
    return name ?? formatDate(date, { weekday: "long", day: "numeric", month: "long", year });
  },
  noScore: "…",
  result({ status, score, cardsLeft }: Outcome): string {
    if (status === "playing") return `${cardCount(cardsLeft)} to go`;
    if (status === "won") return score === 0 ? "Won on the last card" : `Won with ${-score} to spare`;
    return score === PAR ? "Level par" : parPhrase(score, PAR);
  },
  beginnerDeal: "Beginner deal",
  assisted: "With help",
  diverged: "Played two ways",
  firstEnding: (score: number): string => `First try: ${score > 0 ? "lost" : "won"}, score ${formatScore(score)}`,
  roundAt: (hole: number): string => `Round at hole ${hole} of ${HOLES}`,
  roundOver(scores: (number | null)[]): string {
    if (scores.includes(null)) return "Finished round";
    const total = scores.reduce<number>((sum, score) => sum + score!, 0);
    return `Round of ${formatScore(total)}, ${parPhrase(total, PAR * HOLES)}`;
  },
  reviewHole: (hole: number, score: number): string => `Review hole ${hole}, score ${formatScore(score)}`,
  unsent: "On this device only",
  review: "Review",
  resume: "Resume",
  card: "Card",
  newer: "Newer games",
  older: "Older games",
};

export const formText = {
  title: "Your form",
  figure: (strokes: number): string => formatScore(inTenths(strokes)),
  againstPar(form: number): string {
    const gap = inTenths(inTenths(form) - PAR);
    return gap === 0 ? "Level par" : `${formatScore(Math.abs(gap))} ${gap < 0 ? "under" : "over"} par`;
  },
  about: (games: number): string =>
    `${plural(games, { one: "Your score in your only finished game", other: "Your average score over your last # games" })}, at the first try. Lower is better: par is ${PAR}, and 0 or less is a win.`,
  change(strokes: number, games: number): string {
    const size = Math.abs(inTenths(strokes));
    if (size < 1) return `Within a stroke of the ${games} games before.`;
    const gap = plural(size, { one: "# stroke", other: "# strokes" });
    return `${gap} ${strokes < 0 ? "better" : "worse"} than in the ${games} games before.`;
  },
  chart: (games: number): string => `Form over your last ${games} games, with a dot for each`,
  par: "Par",
};

/** What to work on. Each is shown by `count` games out of `of`. */
export const FOCUSES = {
  "play-more": {
    title: "Finish a few games",
    advice: (count: number, of: number): string =>
      `Advice starts after ${of} finished games, and you have ${count} here. <table>Go to the table</table>.`,
  },
  "move-up": {
    title: "Try a harder level",
    advice: (count: number, of: number): string =>
      `You won ${count} of your last ${of} at the first try. If there is a level above yours, choose it in New Game <table>at the table</table>. Your scores will rise at first.`,
  },
  "close-out": {
    title: "Close out the near misses",
    advice: (count: number, of: number): string =>
      `Of your recent losses, ${count} in ${of} left three cards or fewer. Clear tall columns early, so that the last cards lie side by side. <games>Review one</games> to see where it turned.`,
  },
  "plan-runs": {
    title: "Look ahead before you tap",
    advice: (count: number, of: number): string =>
      `Of your recent losses, ${count} in ${of} left four cards or more. When two cards fit, follow each run in your head and take the longer. <example>Try it on an example</example>.`,
  },
  unaided: {
    title: "Win on your own",
    advice: (count: number, of: number): string =>
      `You had help in ${count} of your ${of} wins. Play a game through with no hint and no draw taken back, then <games>review it</games>.`,
  },
  finish: {
    title: "Play to the last card",
    advice: (count: number, of: number): string =>
      `Of your ${of} games, ${count} have not ended. One late run often saves par. <games>Pick one up</games>.`,
  },
  "spare-stock": {
    title: "Win with cards to spare",
    advice: (count: number, of: number): string =>
      `You won ${count} of your last ${of}. Each card left in the stock takes a stroke off a win, so look for runs that turn around. <strategy>Read the strategy</strategy>.`,
  },
};

export const statsText = {
  level: "Level",
  all: "All",
  workOn: "What to work on",
  record: "Your record",
  wins: "Games",
  played: "Played",
  won: "Won",
  wonUnassisted: "Won unassisted",
  wonFirstTry: "Won at the first try",
  winRate: "Win rate",
  scoring: "Scoring",
  averageScore: "Average score",
  averageFirstScore: "Average at the first try",
  strokesOverBest: "Strokes over best possible",
  bestRound: "Best round",
  fastestWin: "Fastest win",
  streaks: "Streaks",
  streak: ({ current, best }: { current: number; best: number }): string => `${current} (best ${best})`,
  winStreak: "Games won",
  finishedStreak: "Dailies finished",
  dailyStreak: "Dailies won",
  scores: "Games at each score, with wins in green",
  about:
    "A game counts once, from its first move. Scores are those of games that have ended or been conceded, and a loss that you take back stands until the game ends again. Leaving a game unfinished ends a win streak. The daily streaks cover all rule sets.",
  offline: "Statistics need a connection to the site.",
  empty: "Finish a game, and your form and record will appear here.",
  noneOfKind: "You have no games with these rules and this level.",
};
