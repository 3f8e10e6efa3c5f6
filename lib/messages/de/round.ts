import type * as en from "../en";
import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import { RULE_NAMES } from "./cards";
import { formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

export const roundText: typeof en.roundText = {
  title: (rules) => `Neun Löcher, Regel „${RULE_NAMES[rules]}“`,
  underWay: (hole) => `Loch ${hole} von ${HOLES}. Par für die Runde ist ${PAR * HOLES}.`,
  complete: (total) => `Runde beendet: ${formatScore(total)}, also ${parPhrase(total, PAR * HOLES)}.`,
  toSign: "Bestätige den Score dieses Lochs, damit er auf die Scorekarte kommt.",
  unsent: "Freunde sehen deine neuesten Löcher, sobald diese die Website erreichen.",
  aboutInviting: "Schick Freunden dieselben neun Spiele, und ihre Scores erscheinen auf dieser Scorekarte.",
  invite: "Freunde einladen",
  sign: "Score bestätigen",
  concede: "Loch aufgeben",
  conceding: (hole, score) => ({
    title: `Loch ${hole} aufgeben?`,
    about: `Der aktuelle Score von ${formatScore(score)} kommt auf die Scorekarte und lässt sich nicht mehr ändern.`,
    cancel: "Weiterspielen",
    confirm: `${formatScore(score)} eintragen`,
  }),
  nextRules: "Regel für die nächste Runde",
  nextLevel: "Stufe der Löcher",
  mixed: "Gemischt",
  start: "Neue Runde beginnen",
};

export const scorecardText: typeof en.scorecardText = {
  label: "Scorekarte",
  columns: ["Loch", "Par", "Optimum", "Dein Score", "Gesamt", "Zu Par"],
  friend: (number) => `Freund ${number}`,
  yourOther: (number) => `Deine andere Runde${number > 1 ? ` ${number}` : ""}`,
  through: (holes) => plural(holes, { one: "nach # Loch", other: "nach # Löchern" }),
  total: "Out",
};
