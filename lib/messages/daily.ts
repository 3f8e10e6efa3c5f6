// The daily deal's results and calendar.
import type { Rules } from "../engine/rules";
import { RULE_NAMES } from "./cards";
import { formatDate, formatNumber, formatScore, plural } from "./format";

export interface SharedResult {
  date: string;
  rules: Rules;
  score: number;
  standing: { rank: number; players: number } | "assisted" | null;
  streak: number;
  link: string;
}

export const dailyText = {
  title: (date: string): string => `Daily deal, ${formatDate(date)}`,
  aboutRanking:
    "Only your first game on a daily is ranked, and ties share a rank. Guests are ranked too; <account>an account</account> puts your name to it.",
  streak: "Streak",
  bestStreak: "Best streak",
  nextDaily: "Next daily",
  playToday: "Play today’s daily",
  share: "Share your result",
  /** Names no card and no move. */
  shared({ date, rules, score, standing, streak, link }: SharedResult): string {
    const place =
      standing === "assisted"
        ? ", with help"
        : standing && `, number ${formatNumber(standing.rank)} of ${formatNumber(standing.players)}`;
    return [
      `Golf Solitaire daily, ${formatDate(date)} (${RULE_NAMES[rules]})`,
      `⛳ ${formatScore(score)}${place ?? ""}${streak > 1 ? plural(streak, { other: " · 🔥 # days" }) : ""}`,
      link,
    ].join("\n");
  },
};

export const standingText = {
  ranked: (rank: number, players: number, score: number, isTied: boolean): string =>
    `You are ${isTied ? "joint " : ""}number ${formatNumber(rank)} of ${formatNumber(players)}, with a score of ${formatScore(score)}.`,
  begunElsewhere: "This game is not ranked, because you began this daily <first>in another game</first> first.",
  unranked: {
    open: "Finish without a hint or taking back a draw, and you will be ranked.",
    assisted: "Your game had help, so it is not ranked. A win still counts for your streak.",
    diverged:
      "Your game was played two ways, on different devices, so it is not ranked. A win still counts for your streak.",
    late: "This date has passed, so this game is practice.",
    voided: "Your result was removed by the site’s operator.",
  },
  nobody: (best: number, caddie: number): string =>
    `Nobody is ranked yet. The best possible score is ${formatScore(best)}, and the caddie made ${formatScore(caddie)}.`,
  chart: (players: number): string =>
    plural(players, {
      one: "Scores of # ranked player, verified by replay",
      other: "Scores of # ranked players, verified by replay",
    }),
  rank: "Rank",
  player: "Player",
  score: "Score",
  you: "You",
  unnamed: "Unnamed",
};

export const calendarText = {
  label: "Past dailies",
  earlier: "Earlier month",
  later: "Later month",
  month: (date: string): string => formatDate(date, { month: "long", year: "numeric" }),
  /** From Monday. */
  weekdays: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"],
  day: (date: string, result: "won" | "played" | undefined): string =>
    `${formatDate(date)}${result ? { won: ", won", played: ", played" }[result] : ""}`,
  about: "The past year is open for practice. Days you won are filled in.",
};
