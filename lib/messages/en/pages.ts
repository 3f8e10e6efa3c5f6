// Pages' titles and descriptions, which only the server renders.
import { RULE_SETS, type Rules } from "../../engine/rules";
import { DEAL_NUMBER_RANGE, RULE_NAMES } from "./cards";
import { formatDate } from "./format";
import { SITE_NAME } from "./site";

export const pageText = {
  home: {
    title: `${SITE_NAME}: play free, on deals proved winnable`,
    description:
      "Play Golf Solitaire at once, with no ads and no sign-up. Every deal is proved winnable, and every hint is right.",
  },
  previewPicture: "A game of Golf Solitaire",
  installed: { short_name: "Golf", description: "Golf Solitaire on deals proved winnable." },
  account: { title: "Account", description: "Sign in, link another device, or download or delete your data." },
  clubs: {
    title: "Clubs",
    description:
      "Start a private Golf Solitaire club for a family, an office or a class: one deal a day, and a weekly table.",
  },
  joinClub: {
    title: "Join a club",
    description:
      "You are invited to a private Golf Solitaire club: one deal a day, and a weekly table. There is no sign-up.",
  },
  challenges: { title: "Challenges" },
  newAddress: { title: "Confirm your new address" },
  reset: { title: "Choose a new password" },
  daily: {
    title: "Daily deal",
    description:
      "One Golf Solitaire deal a day, the same for everyone and fair to play unaided. Keep a streak and see where you rank.",
  },
  datedDaily(date: string, rules: Rules | null): { title: string; description: string } {
    const day = formatDate(date, { dateStyle: "full" });
    return {
      title: rules ? `Daily deal for ${day}, ${RULE_NAMES[rules]} rules` : `Daily deal for ${day}`,
      description: "The same Golf Solitaire deal for everyone, and it can be won. Play it and compare your score.",
    };
  },
  deal(number: bigint, rules: Rules): { title: string; description: string } {
    const title = `Deal ${number}, ${RULE_NAMES[rules]} rules`;
    return {
      title,
      description: `${title}: play this Golf Solitaire deal and see how close you come to its best score.`,
    };
  },
  noSuchDeal: {
    title: "No such deal",
    lead: `A deal number is ${DEAL_NUMBER_RANGE}, and its rules are one of: ${RULE_SETS.join(", ")}.`,
  },
  games: { title: "My games", description: "Resume an unfinished game, or review one that has ended." },
  review: { title: "Game review" },
  guide: {
    title: "How to play",
    description:
      "The rules, scoring and strategy of Golf Solitaire, with a worked example to play and a short walkthrough of a whole game.",
  },
  link: { title: "Continue on this device", lead: "On your other device, open Account and choose “Show a code”." },
  match: {
    title: "Live match",
    description: "Play the same deals at the same time as your friends, or against a bot. No account is needed.",
  },
  joinMatch: {
    title: "You are invited to a match",
    description: "Play the same cards as your friends, at the same time. No account is needed.",
  },
  notFound: {
    title: "Page not found",
    heading: "Out of bounds",
    lead: "There is no page at this address. Your game is where you left it.",
  },
  play: { title: "Play this deal" },
  puzzles: {
    title: "Puzzles",
    description:
      "Find the best run in positions from the end of a game of Golf Solitaire, each proved by the solver and rated to suit you.",
  },
  round: {
    title: "Nine-hole round",
    description:
      "Nine deals of Golf Solitaire on one scorecard, against a par of 45. Send a friend the same nine and compare cards.",
  },
  stats: { title: "Statistics", description: "Your handicap, wins, streaks and scores, by rule set and difficulty." },
};
