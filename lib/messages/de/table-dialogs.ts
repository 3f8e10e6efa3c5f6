import type * as en from "../en";
import { PAR } from "../../engine/position";
import { cardCount, LEVEL_NAMES } from "./cards";
import { formatScore } from "./format";
import { parPhrase } from "./kinds";

const CLOSE = 3;

function verdict(score: number, best: number | undefined): string {
  if (best === undefined) return `Par ist ${PAR}.`;
  if (score === best) return `Par ist ${PAR}, und ${best > 0 ? "dieses Spiel ist unlösbar" : "besser geht es nicht"}.`;
  return `Par ist ${PAR}, das Optimum ist ${formatScore(best)}.`;
}

export const endingText: typeof en.endingText = {
  label: "Ergebnis",
  conceded: "Loch aufgegeben",
  headline(score, best) {
    if (score <= 0) return score === best ? "Perfekter Sieg!" : "Gewonnen!";
    if (score === best) return "Das Optimum";
    return score === PAR ? "Genau Par" : parPhrase(score, PAR);
  },
  score: "Score",
  summary(score, best, first) {
    const wasClose = score > 0 && score <= CLOSE && best !== undefined && best <= 0;
    return [
      wasClose && `Knapp: nur ${cardCount(score)} bis zum Sieg.`,
      verdict(score, best),
      first !== null && first !== score && `Dein erster Versuch ergab ${formatScore(first)}.`,
    ]
      .filter(Boolean)
      .join(" ");
  },
  fold: "Karten ansehen",
  unfold: "Ergebnis zeigen",
  nextHole: "Nächstes Loch",
  nextDeal: "Nächstes Spiel",
  review: "Analyse",
  tryAgain: "Nochmal",
};

export const suggestionText: typeof en.suggestionText = {
  reasons: { up: "Du hast einen Lauf.", down: "Zuletzt war es schwer." },
  offer: (level) => `Probier „${LEVEL_NAMES[level]}“`,
  mark: "Empfohlen",
};

export const newGameText: typeof en.newGameText = {
  title: "Neues Spiel",
  level: "Stufe",
  any: "Egal",
  levels: {
    beginner: "Spiel irgendeine passende Karte, und du gewinnst meist.",
    easy: "Such die längste Folge, und du gewinnst meist.",
    medium: "Die längste Folge reicht selten. Plane voraus.",
    hard: "Lösbar, aber nur, wenn du über die längste Folge hinausdenkst.",
    any: "Zufällig leicht, mittel oder schwer.",
  },
  thisDeal: (number) => `Auf dem Tisch liegt Spiel Nummer <deal>${number}</deal>.`,
  number: "Oder eine Spielnummer",
  deal: "Geben",
  kept: "Deine laufende Partie bleibt unter <games>Partien</games> erhalten.",
};

export const linesText: typeof en.linesText = {
  title: "Welche Partie möchtest du?",
  about:
    "Du hast an mehreren Orten von derselben Stelle aus weitergespielt. Jeder Verlauf bleibt erhalten, du kannst dich also umentscheiden.",
  stay: "Bei dieser bleiben",
  switchTo: "Zur anderswo gespielten wechseln",
  standing({ status, score, cardsLeft, stockLeft }) {
    if (status === "won") return `Gewonnen, mit einem Score von ${formatScore(score)}`;
    return `Noch ${cardCount(cardsLeft)} in den Spalten, ${status === "lost" ? "kein Zug mehr" : `${stockLeft} im Stapel`}`;
  },
};

export const rankingText: typeof en.rankingText = {
  title: "Auf die Wertung verzichten?",
  about:
    "Mit einem Tipp oder dem Zurücklegen einer gezogenen Karte verzichtest du bei diesem Tagesspiel auf Medaille und Ranglistenplatz. Spielst du zu Ende, zählt es trotzdem für deine Serie.",
  cancel: "Ohne Hilfe weiter",
  confirm: "Verzichten",
};

export const keyText: typeof en.keyText = {
  title: "Tastatur",
  keys: [
    ["1 bis 7", "Karte dieser Spalte spielen"],
    ["D oder Leertaste", "Vom Stapel ziehen"],
    ["U oder Strg + Z", "Zurück"],
    ["Y oder Strg + Umschalt + Z", "Vor"],
    ["H", "Tipp"],
    ["B", "Rücksprung, wenn ein Tipp ihn anbietet"],
    ["C", "Den Caddie fragen"],
    ["R", "Neustart"],
    ["N", "Neues Spiel"],
    ["Umschalt + 1 bis 7", "Ganze Spalte vorlesen"],
    ["E", "Alle freien Karten vorlesen"],
    ["W", "Ablage und Restkarten vorlesen"],
    ["Tab, Enter", "Zwischen Karten und Buttons wechseln und auswählen"],
    ["?", "Diese Tasten anzeigen"],
  ],
};
