// A round of nine holes, and its scorecard.
import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import type { Rules } from "../../engine/rules";
import { RULE_NAMES } from "./cards";
import { formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

export const roundText = {
  title: (rules: Rules): string => `Nine holes, ${RULE_NAMES[rules]} rules`,
  underWay: (hole: number): string => `Hole ${hole} of ${HOLES}. Par for the round is ${PAR * HOLES}.`,
  complete: (total: number): string =>
    `Round complete: ${formatScore(total)}, which is ${parPhrase(total, PAR * HOLES)}.`,
  toSign: "Sign for this hole’s score to put it on the card.",
  unsent: "Friends will see your latest holes once they reach the site.",
  aboutInviting: "Send a friend the same nine deals, and their scores appear on this card.",
  invite: "Invite a friend",
  sign: "Sign for this score",
  concede: "Concede this hole",
  conceding: (hole: number, score: number): { title: string; about: string; cancel: string; confirm: string } => ({
    title: `Concede hole ${hole}?`,
    about: `Its present score of ${formatScore(score)} goes on the card, and cannot be changed.`,
    cancel: "Play on",
    confirm: `Take ${formatScore(score)}`,
  }),
  nextRules: "Rules for the next round",
  nextLevel: "Its holes",
  mixed: "Mixed",
  start: "Start a new round",
};

export const scorecardText = {
  label: "Scorecard",
  columns: ["Hole", "Par", "Best possible", "Your score", "Total", "To par"],
  friend: (number: number): string => `Friend ${number}`,
  yourOther: (number: number): string => `Your other card${number > 1 ? ` ${number}` : ""}`,
  through: (holes: number): string => plural(holes, { one: "after # hole", other: "after # holes" }),
  total: "Out",
};
