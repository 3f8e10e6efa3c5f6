// Live matches.
import { type Bot, IDLE_LIMIT_MS, MAX_SEATS } from "../../engine/match";
import type { Rules } from "../../engine/rules";
import { cardCount, RULE_NAMES } from "./cards";
import { formatList, formatScore, plural } from "./format";

export const BOT_NAMES: Record<Bot, string> = {
  careless: "Careless bot",
  casual: "Casual bot",
  "longest-run": "Long-run bot",
  caddie: "The caddie",
};

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
const set = (name: string): string => `\u2068${name}\u2069`;
const MOST_NAMED = 3;
const listOf = (names: string[]): string =>
  names.length > MOST_NAMED ? plural(names.length, { other: "# players" }) : formatList(names.map(set));
const holeCount = (holes: number): string => plural(holes, { one: "# hole", other: "# holes" });
const IDLE_LIMIT = plural(IDLE_LIMIT_MS / 60_000, { one: "# minute", other: "# minutes" });

export const matchText = {
  title: "Live match",
  you: "You",
  unnamed: (place: number): string => `Player ${place}`,
  namesake: (name: string, count: number): string => `${name} (${count})`,
  format: (holes: number, rules: Rules): string => `${holeCount(holes)}, ${RULE_NAMES[rules]} rules`,
  howItWorks: "How a match works",
  points: [
    "Everyone plays the same deal at once. Clear the columns by playing cards one rank above or below the waste card, and draw when you are stuck.",
    "You score the cards that you leave, or minus the stock left if you clear them all. The lowest total wins, and speed counts for nothing.",
    "There are no hints. A column play can be taken back, but a draw is final. Nobody can see the stock, the bots included.",
    `After ${IDLE_LIMIT} without a move your hole is conceded, and scores the cards left.`,
  ],
  guide: "New to Golf? <guide>See how to play</guide>.",
  connecting: "Finding your match…",
  unreachable: "The site cannot be reached. This page keeps trying.",
  notYours:
    "You have no seat in this match. Ask its host for the invitation link or, if you joined on another device, <account>link this one</account>. A match that is not started within a day is cleared away.",
  newMatch: "New match",
};

export const startText = {
  title: "Start a match",
  holes: "Holes",
  lengths: { 1: "1 hole", 3: "3 holes", 9: "9 holes" },
  about: `Play the same deals at the same time as up to ${MAX_SEATS - 1} friends, or against a bot right now.`,
  create: "Create the match",
  open: "Your open matches",
  past: "Past matches",
  against: (names: string[]): string => (names.length > 0 ? `Against ${listOf(names)}` : "Nobody else has joined"),
  waiting: "Not started",
  left: "You left",
  actions: { waiting: "Open", playing: "Resume", over: "Result" },
  join: "Join the match",
  noSuchInvite: "No match has this invitation. The link may be cut short, or the match closed. Ask for a new one.",
  startOwn: "Or <start>start a match of your own</start>.",
};

export const lobbyText = {
  players: (count: number): string => `Players: ${count} of ${MAX_SEATS}`,
  roles: (isYou: boolean, isHost: boolean): string =>
    isYou && isHost ? "you, host" : isYou ? "you" : isHost ? "host" : "",
  remove: (name: string): string => `Remove ${set(name)}`,
  start: "Start the match",
  alone: "Invite a friend, or seat a bot.",
  ready: "Start when everyone is here. Nobody can join later.",
  waitingFor: (host: string): string => `Waiting for ${set(host)} to start the match.`,
  seatBot: "Seat a bot",
  strengths: {
    careless: "Plays any card",
    casual: "Sees 3 cards ahead",
    "longest-run": "Finds the longest run",
    caddie: "The strongest",
  } satisfies Record<Bot, string>,
  invite: "Invite friends",
  invitation: "Play a live match of Golf Solitaire with me:",
  leave: "Leave this match",
};

export const playText = {
  hole: (hole: number, holes: number): string => (holes === 1 ? "One-hole match" : `Hole ${hole} of ${holes}`),
  yourTurn: (title: string): string => `Your move · ${title}`,
  total: "Total",
  limit: "Move in",
  hurry: "Move soon, or this hole will be conceded.",
  live: "Live",
  reconnecting: "Reconnecting",
  cutOff: "Connection lost. Your moves are kept, but a draw must wait for it.",
  rules: {
    "draw-is-final": "In a match, a draw is final.",
    "no-help": "A match has no hints and no restarts.",
    "no-more-undos": "Nothing more can be taken back on this hole.",
  },
  rivals: "Cards left for your rivals",
  cardsLeft: (cards: number): string => plural(cards, { other: "<b>#</b> left" }),
  cleared: (score: number): string => `The columns are clear, for a score of ${formatScore(score)}.`,
  rivalPlaying: (name: string, cards: number): string => `${set(name)} has ${cardCount(cards)} left.`,
  rivalEnded: (name: string, score: number): string => `${set(name)} scored ${formatScore(score)}.`,
  rivalConceded: (name: string, score: number): string => `${set(name)} conceded, for ${formatScore(score)}.`,
  rivalLeft: (name: string): string => `${set(name)} has left.`,
  tools: {
    undo: { label: "Undo", title: "Take back a column play (U)" },
    card: { label: "Scorecard", title: "Everyone’s scores so far" },
    keys: { label: "Keys", title: "Play by keyboard (?)" },
    leave: { label: "Leave", title: "Leave the match" },
  },
  keys: [
    ["1 to 7", "Play that column’s card"],
    ["D or Space", "Draw from the stock"],
    ["U or Ctrl + Z", "Take back a column play"],
    ["N", "Go on to the next hole"],
    ["S", "Read out how your rivals stand"],
    ["Shift + 1 to 7", "Read out a whole column"],
    ["E", "Read out every exposed card"],
    ["W", "Read out the waste and what is left"],
  ],
  leaving: {
    title: "Leave the match?",
    about: "The others play on. Each hole that you have not ended is conceded, and you cannot come back in.",
    cancel: "Play on",
    confirm: "Leave",
  },
};

export const resultText = {
  label: "Result",
  scored: (score: number): string =>
    score <= 0 ? `Cleared, for ${formatScore(score)}` : `You scored ${formatScore(score)}`,
  conceded: "Hole conceded",
  youLeft: "You left this match",
  waitingFor: (names: string[]): string => `Waiting for ${listOf(names)}.`,
  /** `others` are those who share the lowest total, the reader aside. */
  lead(isYours: boolean, others: string[]): string {
    if (isYours) return others.length > 0 ? "You share the lead" : "You lead";
    return others.length > 1 ? "The lead is shared" : `${set(others[0])} leads`;
  },
  win(isYours: boolean, others: string[]): string {
    if (isYours) return others.length > 0 ? "You tied for first" : "You won the match";
    return others.length > 1 ? "A tie for first" : `${set(others[0])} won`;
  },
  after: (hole: number, holes: number): string => `After hole ${hole} of ${holes}. The lowest total wins.`,
  lowestWins: "The lowest total wins.",
  next: (hole: number): string => `Play hole ${hole}`,
  rematch: "Rematch",
  joinRematch: "Join the rematch",
  toReview: "Review the play",
  card: "Scorecard",
  shortCard: "Standings",
  player: "Player",
  holeHeading: (hole: number): string => `Hole ${hole}`,
  playingMark: "…",
  stillPlaying: "Still playing",
  concededMark: "*",
  concededKey: "* Conceded",
  review: "Review",
  whichHole: "Hole",
  whosePlay: "Whose play",
  noMoves: "No move was made on this hole.",
  deleted: "This player’s moves were deleted with their data.",
};
