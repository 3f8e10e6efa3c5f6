// The daily deal's results and calendar.
import type { Medal } from "../../engine/medal";
import { PAR } from "../../engine/position";
import type { Rules } from "../../engine/rules";
import { RULE_NAMES } from "./cards";
import { formatDate, formatMoment, formatNumber, formatPercent, formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

export const MEDAL_NAMES: Record<Medal, string> = {
  bronze: "Bronze medal",
  silver: "Silver medal",
  gold: "Gold medal",
};

export const MEDAL_RULES: Record<Medal, string> = {
  bronze: "Par or better",
  silver: "A win",
  gold: "The best possible",
};

const BANDS = {
  gentle: "A gentle day: looking a few cards ahead usually wins.",
  friendly: "A friendly day: looking a few cards ahead wins more often than not.",
  even: "An even day: a good game has a fair chance.",
  testing: "A testing day: a win takes some planning.",
  tough: "A tough day: par is a good score.",
  fierce: "The hardest day of the week: a win is a feat.",
};

interface SharedResult {
  date: string;
  rules: Rules;
  score: number;
  medal: Medal | null;
  how: "assisted" | "practice" | null;
  /** The cards cleared between draws. Null is a draw that was not needed. */
  shape: (number | null)[];
  streak: number;
  link: string;
}

const MEDAL_EMOJI = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const SQUARES_PER_LINE = 9;
const square = (run: number | null): string =>
  run === null ? "⛳" : run > 4 ? "🟦" : run > 1 ? "🟩" : run > 0 ? "🟨" : "⬜";

export const dailyText = {
  title: (date: string): string => `Daily deal, ${formatDate(date)}`,
  band: (band: keyof typeof BANDS): string => BANDS[band],
  aboutRanking:
    "The public ranking is on trust. Every score is checked by replay, but nothing can prove that a player had not seen the cards. Only your first game on a daily is ranked, and ties share a rank. Guests are ranked too; <account>an account</account> puts your name to it.",
  streak: "Day streak",
  bestStreak: "Best streak",
  winStreak: "Winning streak",
  aboutStreak: "Play a daily to its end, won or not, to keep your streak.",
  nextDaily: "Next daily",
  place: (isTied: boolean): string => (isTied ? "Joint place" : "Place"),
  firstTryCounts: "Your first try is the one that counts, and that you share.",
  placeOf: (rank: number, players: number): string => `${formatNumber(rank)} of ${formatNumber(players)}`,
  beaten: (share: number): string =>
    `Better than ${formatPercent(Math.floor(share * 100) / 100)} of the others so far.`,
  share: "Share your result",
  /** Names no card and no column. */
  shared({ date, rules, score, medal, how, shape, streak, link }: SharedResult): string {
    const result = `${score > 0 ? parPhrase(score, PAR) : "won"}${how ? { assisted: ", with help", practice: ", in practice" }[how] : ""}`;
    const days = streak > 1 ? plural(streak, { other: " · 🔥 # days" }) : "";
    return [
      `Golf Solitaire daily, ${formatDate(date)} (${RULE_NAMES[rules]})`,
      `${medal ? MEDAL_EMOJI[medal] : "🏌️"} ${formatScore(score)}, ${result}${days}`,
      shape.slice(0, SQUARES_PER_LINE).map(square).join(""),
      shape.slice(SQUARES_PER_LINE).map(square).join(""),
      link,
    ].join("\n");
  },
};

export const standingText = {
  ranked: (rank: number, players: number, score: number, isTied: boolean): string =>
    `You are ${isTied ? "joint " : ""}number ${formatNumber(rank)} of ${formatNumber(players)}, with a score of ${formatScore(score)}.`,
  begunElsewhere: (result: { rank: number; score: number } | null): string =>
    `This game is not ranked, because you began this daily <first>in another game</first> first.${result ? ` That one is number ${formatNumber(result.rank)}, with a score of ${formatScore(result.score)}.` : ""}`,
  unranked: {
    open: "Finish without a hint or taking back a draw, and you will be ranked.",
    unknown: "Your result has been sent. Its place is not known just now.",
    assisted: "Your game had help, so it is not ranked.",
    diverged: "Your game was played two ways, on different devices, so it is not ranked.",
    previewed: "You have played these cards in another game, so this one is not ranked.",
    late: "This date has passed, so this game is practice.",
    voided: "Your result was removed by the site’s operator.",
  },
  unsent: (deadline: number): string =>
    `Your result has not reached the site yet. It counts if it gets there by ${formatMoment(deadline)}.`,
  streakCounts: "Finishing it still counts for your streak.",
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

const DAY_RESULTS = {
  gold: ", gold medal",
  silver: ", silver medal",
  bronze: ", bronze medal",
  won: ", won",
  finished: ", finished",
  played: ", played",
};

export const calendarText = {
  label: "Past dailies",
  earlier: "Earlier month",
  later: "Later month",
  month: (date: string): string => formatDate(date, { month: "long", year: "numeric" }),
  /** From Monday. */
  weekdays: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"],
  day: (date: string, result: Medal | "won" | "finished" | "played" | undefined): string =>
    `${formatDate(date)}${result ? DAY_RESULTS[result] : ""}`,
  about: "The past year is open for practice. A green day is one that you won, or finished in time.",
};
