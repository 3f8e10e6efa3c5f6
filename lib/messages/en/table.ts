// The table's controls and captions.
import { rankOf } from "../../engine/card";
import type { Level } from "../../engine/deal";
import { MAX_LINES_PER_GAME } from "../../engine/lines";
import { PAR, type Position } from "../../engine/position";
import type { Rules } from "../../engine/rules";
import { LEVEL_NAMES, rankName, RULE_NAMES, whatFits } from "./cards";
import { failureText, OWN_FAILURES } from "./failures";
import { formatScore } from "./format";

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
  toPar: "To par",
  /** A null level is a deal that cannot be won; an undefined one is not yet graded. */
  level: (level: Level | null | undefined): string =>
    level === undefined ? "" : level ? LEVEL_NAMES[level] : "Cannot be won",
  bands: {
    gentle: "Gentle day",
    friendly: "Friendly day",
    even: "Even day",
    testing: "Testing day",
    tough: "Tough day",
    fierce: "Hardest day",
  },
  details: (rules: Rules, more: string): string => [`${RULE_NAMES[rules]} rules`, more].filter(Boolean).join(" · "),
};

export const captionText = {
  whileLoading:
    "Clear the columns by playing any card that is one rank above or below the waste card, whatever its suit.",
  howToMove: "Play a card one rank above or below the waste card.",
  mustDraw: "Nothing fits. Draw from the stock.",
  unwinnable: (best: number): string => `This deal cannot be won. The best possible score is ${formatScore(best)}.`,
  ended: (best: number | undefined): string =>
    `Par is ${PAR}${best === undefined ? "" : `, and the best possible score is ${formatScore(best)}`}.`,
  goBack: "Go back",
  howToGoBack: "Choose Go back, or press B, to return there.",
  signIn: "Sign in to keep saving",
  goToLatest: "Go to your latest game",
  playToday: "Play today’s daily",
  diverged: "Played elsewhere too",
};

/** Each fits two lines at 320 px, in the widest type that a device falls back on. */
export const TIP_TEXT = {
  fit: ({ rules, waste }: Position): string =>
    `Tap ${whatFits(rules, rankOf(waste))} that ends a column: one rank above or below the ${rankName(rankOf(waste))}.`,
  draw: (): string => "Nothing fits, so tap the stock to draw. You go through it only once.",
  run: (): string => "Cards played in a row are a run. Long runs, up or down, win games.",
  king: (): string => "Nothing goes on a King under Strict rules. Draw to play on.",
  score: (): string => `As in golf, low is good: your score is the cards left. Par is ${PAR}.`,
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
