import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatNumber, formatPercent } from "./format";

export const MEASURE_NAMES: typeof en.MEASURE_NAMES = {
  winnable: "Lösbar",
  firstRouteStock: "Reststapel beim ersten gefundenen Weg",
  bestRouteStock: "Reststapel beim besten Weg",
  noFirstPlay: "Nichts passt auf die erste Ablagekarte",
  longestRunWins: "Mit der längsten Folge gewonnen",
  caddieWins: "Vom Caddie gewonnen",
};

export const REASONS_TO_DIFFER: typeof en.REASONS_TO_DIFFER = {
  firstRouteStock:
    "Der erste Weg hängt von der Reihenfolge der Suche ab und beschreibt daher eher einen Solver als das Spiel.",
  noFirstPlay:
    "Dieser Anteil ist exakt bekannt, und unserer stimmt damit überein. Hat die Quelle nur die paar Tausend Spiele hinter ihren Siegquoten gezählt, würde der Zufall die Abweichung erklären.",
  longestRunWins:
    "Das Ergebnis hängt davon ab, wie zwischen gleich langen Folgen entschieden wird. Hier hat die längste Spalte Vorrang.",
};

export const researchText: typeof en.researchText = {
  title: "Wie oft ist Golf lösbar?",
  description: (deals) =>
    `${formatNumber(deals)} Spiele Golf Solitaire, in drei Regelvarianten exakt durchgerechnet und mit den veröffentlichten Siegquoten verglichen.`,
  lead: (deals) =>
    `Wir haben ${formatNumber(deals)} normal gemischte Spiele exakt durchgerechnet, in jeder Regelvariante.`,

  whoWins: "Wer wie oft gewinnt",
  aboutPlayers: (caddieDeals) =>
    `Perfektes Spiel kennt die Reihenfolge im Stapel. Der Caddie, das Programm, das dich am Tisch berät, sieht nur, was du siehst, und hat die ersten ${formatNumber(caddieDeals)} Spiele gespielt. Die Strategie „Längste Folge“ räumt vor jedem Ziehen so viele Karten wie möglich ab.`,
  canBeWon: "sind lösbar",
  players: { winnable: "Perfektes Spiel", caddieWins: "Der Caddie", longestRunWins: "Längste Folge" },

  bestScores: "Die bestmöglichen Scores",
  winsInGreen: "Null oder weniger ist ein Sieg, hier in Grün.",
  bestScoresUnder: (rules) => `${RULE_NAMES[rules]}: Spiele je bestmöglichem Score`,

  beside: "Im Vergleich mit veröffentlichten Zahlen",
  table: "Ergebnisse neben veröffentlichten Zahlen",
  columns: ["Regel", "Bei uns", "95-%-Intervall", "Publiziert"],
  interval: (low, high) => `${low} bis ${high}`,
  about: (share) => `Etwa ${formatPercent(share)}`,
  differs: "(weicht ab)",
  sources: {
    wikipedia: "Wikipedia (englisch), „Golf (patience)“",
    solverTest: "Solver-Test einer Solitär-Website, Juli 2026",
    blakeAndGent: "Blake und Gent, zitiert nach solitaire-online.nz",
    solitaireOnline: "solitaire-online.nz, September 2026",
  },
  sample: (deals, source) => (deals ? `von ${formatNumber(deals)}, ${source}` : source),
  whereWeDiffer: "Wo wir abweichen",
  difference(measure, gaps) {
    const list = gaps.map(({ rules, ours, theirs }) => `${ours} gegenüber ${theirs} bei „${RULE_NAMES[rules]}“`);
    return `<b>${MEASURE_NAMES[measure]}:</b> ${list.join(" und ")}. ${REASONS_TO_DIFFER[measure] ?? ""}`;
  },

  method: "Methode und Grenzen",
  aboutDeals: (first, last) =>
    `Die Spiele sind die Nummern ${first} bis ${last} aus PySolFC. Der Solver rechnet exakt, daher blieb kein Spiel ungeklärt. Anteile haben Wilson-Intervalle; der Reststapel ist ein Mittelwert über die lösbaren Spiele, mit einem Intervall nach Normalverteilung. Eine veröffentlichte Zahl gilt als abweichend, wenn der Abstand größer ist, als beide Stichproben und ihre Rundung erklären; kennen wir ihre Stichprobengröße nicht, behandeln wir sie als exakt.`,
  aboutIntervals(exact) {
    const list = exact.map(({ rules, share }) => `${formatPercent(share, 1)} bei „${RULE_NAMES[rules]}“`);
    return `Die Intervalle behandeln die nummerierten Spiele als faire Stichprobe, obwohl sie aus zwei Pseudozufallsgeneratoren stammen. Zur Kontrolle lässt sich der Anteil, bei dem anfangs nichts passt, exakt berechnen: ${list.join(", ")}. Der Caddie spielt gut, aber nicht bestmöglich, seine Quote ist also eine Untergrenze für das Spiel ohne Spicken. Die Spiele, die du am Tisch bekommst, sind alle lösbar, du solltest also öfter gewinnen, als diese Zahlen nahelegen.`;
  },
  aboutCommand: "Alle unsere Zahlen auf dieser Seite stammen aus einer einzigen Datei, die dieser Befehl neu schreibt:",
};
