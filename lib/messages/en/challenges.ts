// Challenges: making one, its page, the list of them, and news of a result.
import type { Rules } from "../../engine/rules";
import { RULE_NAMES } from "./cards";
import { formatDate, formatDecimal, formatScore, plural } from "./format";

interface Cards {
  rules: Rules;
  course: string | null;
  daily: string | null;
  unbeatable: boolean;
}

interface Scored {
  total: number;
  assisted: boolean;
  previewed: boolean;
}

const orFriend = (name: string | null): string => name ?? "A friend";
const strokes = (count: number): string => plural(count, { one: "# stroke", other: "# strokes" });

const cardsName = ({ rules, course, daily }: Cards): string =>
  `${course ? "Nine holes" : daily ? `Daily of ${formatDate(daily, { dateStyle: "medium" })}` : "One deal"}, ${RULE_NAMES[rules]} rules`;

const scorePhrase = ({ total, assisted, previewed }: Scored): string =>
  formatScore(total) + (assisted ? " with help" : previewed ? " on cards seen before" : "");

export const sendText = {
  challenge: "Challenge a friend",
  compare: (name: string | null): string => (name === null ? "See who won" : `Compare with ${name}`),
  club: "Your club",
  making: "Making the link…",
  about: ({ unbeatable }: Cards, result: Scored): string =>
    `They play the same cards, and try to ${unbeatable ? "match" : "beat"} your ${scorePhrase(result)}.`,
  message: ({ unbeatable }: Cards, result: Scored): string =>
    `I scored ${scorePhrase(result)} at Golf Solitaire. Can you ${unbeatable ? "match that" : "go lower"} on the same cards?`,
  whoFrom: "Say who it is from",
  follow: "See who has played it",
  unsent: "This game has not reached the site yet. Check your connection and try again.",
};

export const challengeText = {
  title: "Challenge",
  from: (name: string | null, isYou: boolean): string =>
    isYou ? "Your challenge" : `Challenge from ${name ?? "a friend"}`,
  cards: cardsName,
  unfurl: (name: string | null, cards: Cards, result: Scored): { title: string; description: string } => ({
    title: `${orFriend(name)} scored ${scorePhrase(result)}. Can you ${cards.unbeatable ? "match" : "beat"} it?`,
    description: `${cardsName(cards)}. Play the same cards and compare, move by move. The lower score wins, and there is no sign-up.`,
  }),
  missing: "This challenge has been withdrawn, or its link was cut short.",
  playAnother: "Play another deal",
  toBeat: (unbeatable: boolean): string => (unbeatable ? "Score to match" : "Score to beat"),
  lowerWins: (unbeatable: boolean): string =>
    unbeatable ? "Lower is better, and these cards allow no lower." : "Lower is better.",
  help({ assisted, previewed }: Scored): string | null {
    if (previewed) return assisted ? "With help, on cards seen before" : "On cards seen before";
    return assisted ? "With help" : null;
  },
  sameCards: "Play the same cards",
  howTo:
    "New to Golf? Play any card one rank above or below the last, and draw when none fits. Each card left at the end is a stroke. <guide>How to play</guide>",
  terms: (isRound: boolean): string =>
    `Your first ${isRound ? "full card" : "finish"} on these cards counts, even if you have played them already. The sender then sees your name, score and moves, and you see theirs.`,
  accept: "Take the challenge",
  accepted: (isRound: boolean): string =>
    `You have taken this challenge. The result appears here once your ${isRound ? "nine scores have" : "finished game has"} reached the site.`,
  play: "Go to the cards",
  playAnyway: "Play the cards without comparing",
  playedBefore: "You had finished these cards before taking the challenge, so that result counts.",
  sendBack: "Play a deal to send back",
  send: "Send it",
  nobody: "Nobody has taken it yet. You will be told on your next visit after someone finishes.",
  takers: "Who has taken it",
  taker: (name: string | null, place: number): string => name ?? `Friend ${place}`,
  sender: (name: string | null): string => name ?? "Your friend",
  unfinished: "Not finished yet",
  show: "Compare",
  withdraw: {
    title: "Withdraw this challenge?",
    about: "Its link stops working, and its results are deleted for everyone. Everyone keeps their games.",
    confirm: "Withdraw the challenge",
  },
};

export const comparisonText = {
  verdict(yours: number, theirs: number, name: string): string {
    if (yours === theirs) return "It is a tie";
    return yours < theirs ? `You won by ${strokes(theirs - yours)}` : `${name} won by ${strokes(yours - theirs)}`;
  },
  label: "The two results",
  measure: "Result",
  you: "You",
  score: "Score",
  help: "Help",
  noHelp: "None",
  lost: "Strokes lost",
  strokes: (lost: number): string => formatDecimal(lost, 1),
  working: "…",
  unknown: "–",
  aboutLost: "Strokes lost are what each player’s choices gave away, judged only on the cards that they could see.",
  hole: (hole: number): string => `Hole ${hole}`,
  holeScore: (score: number, assisted: boolean): string => formatScore(score) + (assisted ? " with help" : ""),
  replays: "Replays",
  whose: "Whose game",
  whichHole: "Hole",
  closed: "Replays open once your ranked game on this daily has ended.",
};

export const listText = {
  none: "Finish any deal or round, and choose “Challenge a friend”. They get a short link, and play the same cards.",
  play: "Play a deal",
  sent: (finished: number): string =>
    finished === 0 ? "Sent: no results yet" : plural(finished, { one: "Sent: # result", other: "Sent: # results" }),
  received: (name: string | null, total: number): string => `${orFriend(name)} scored ${formatScore(total)}`,
  fresh: (count: number): string => plural(count, { other: "# new" }),
  open: "Open",
  toPlay: "Play",
};

export const newsText = {
  label: "News",
  played: (name: string | null, count: number): string =>
    count > 1
      ? plural(count, { other: "# new results of your challenges" })
      : `${orFriend(name)} played your challenge`,
  see: "See",
  dismiss: "Dismiss",
};
