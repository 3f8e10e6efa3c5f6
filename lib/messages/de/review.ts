import type * as en from "../en";
import { rankOf } from "../../engine/card";
import { cardName, movePhrase, rankName, RULE_NAMES } from "./cards";
import { formatDecimal, formatNumber, formatScore, plural } from "./format";

const strokes = ({ lost, exact }: { lost: number; exact: boolean }): string =>
  `${exact ? "" : "etwa "}${formatDecimal(lost, 1)} Schläge`;

export const reviewText: typeof en.reviewText = {
  fetching: "Partie wird geladen…",
  unreachable: "Diese Partie ist nicht auf diesem Gerät, und die Website ist nicht erreichbar.",
  notFound: "Unter dieser Adresse hast du keine Partie. Warst du beim Spielen angemeldet, melde dich auch hier an.",
  myGames: "Partien",
  attemptOpen: "Die Analyse ist gesperrt, solange dein gewerteter Versuch bei diesem Tagesspiel läuft.",
  finishDaily: "Tagesspiel zu Ende spielen",
  notEnded: "Eine Partie lässt sich analysieren, sobald sie beendet ist.",
  resume: "Partie fortsetzen",
  lead: (title, rules) =>
    `${title}, Regel „${RULE_NAMES[rules]}“. Was du hier ausprobierst, ändert nichts an deinem Ergebnis.`,
  onBoard: "Auf dem Tisch",
  views: { game: "Die Partie", best: "Der beste Weg" },
  openAtTable: "Am Tisch öffnen",
  backToMatch: "Zurück zum Match",
  backToRound: "Zurück zur Runde",
};

export const findingText: typeof en.findingText = {
  label: "Erkenntnisse",
  looking: "Partie wird analysiert…",
  split(review, player) {
    const [expected, lost] = [Math.round(review.expected), Math.round(review.lost)];
    const luck = review.score - expected - lost;
    const choices = `${player === undefined ? "Deine" : "Die"} Entscheidungen${review.givenUp > 0 ? " samt Aufgabe" : ""}`;
    const cost =
      lost > 0 ? plural(lost, { one: "# Schlag", other: "# Schläge" }) : review.lost > 0 ? "fast nichts" : "nichts";
    const cards =
      luck === 0
        ? "Glück und Pech glichen sich aus"
        : `${luck > 0 ? "Kartenpech kostete" : "Kartenglück sparte"} ${formatNumber(Math.abs(luck))}`;
    return `${player === undefined ? "Dein Score" : `Score von ${player}`}: ${formatScore(review.score)}. Bei gutem Spiel ist hier ${formatScore(expected)} zu erwarten. ${choices} kosteten ${cost}, ${cards}.`;
  },
  chart: "Zusätzliche Schläge im Lauf der Partie",
  choices: "Entscheidungen",
  luck: "Kartenglück",
  chartFact: (index, lost, luck) =>
    `Nach Zug ${index}: Entscheidungen ${formatDecimal(lost, 1)}, Glück ${formatDecimal(luck, 1)}`,
  mistakes: "Die teuersten Entscheidungen",
  puzzles: "Rätsel zu den teuersten Fehlern",
  noMistakes: "Jede Entscheidung kostete weniger als einen halben Schlag.",
  mistake: (decision) => `Zug ${decision.index + 1}: ${strokes(decision)}`,
  givenUp: (lost) => `Das Aufgeben kostete ${strokes({ lost, exact: false })}.`,
  hindsight(score, best, fatal) {
    if (score <= best && score <= 0) return "Ein Sieg, und kein Weg bringt einen niedrigeren Score.";
    if (score <= 0) return `Ein Sieg. Kennt man den Stapel, bringt der beste Weg ${formatScore(best)}.`;
    if (!fatal && best > 0)
      return `Dieses Spiel war nie zu gewinnen. Kennt man den Stapel, ist der beste Score ${best}.`;
    if (!fatal) return "Als die Partie abgebrochen wurde, war sie noch zu gewinnen.";
    const blame = fatal.wasUnlucky
      ? "Das war Pech: Der Zug war vernünftig, aber der Stapel lag ungünstig."
      : "Nach dem, was zu sehen war, hatte ein anderer Zug die bessere Siegchance.";
    return `Nach Zug ${fatal.index + 1} (${movePhrase(fatal.position, fatal.move)}) war kein Sieg mehr möglich. ${blame}`;
  },
  seeMove: (index) => `Zug ${index + 1} ansehen`,
  method: (firstExact) =>
    `Ein Schlag ist ein Punkt im Score, und weniger ist besser. Gutes Spiel stützt sich nur auf das, was zu sehen ist, und wird daher über alle Reihenfolgen des Stapels beurteilt. Sein Score ist eine Schätzung, ${firstExact === undefined ? "ebenso alle Kosten" : `ebenso die Kosten vor Zug ${firstExact + 1}`}.`,
};

export const momentText: typeof en.momentText = {
  move: (index) => `Zug ${index + 1}`,
  costliest: (index) => `Am teuersten: Zug ${index + 1}`,
  end: "Das Ende",
  ended: "Hier endete die Partie.",
  next: (position, move) => `Die Entscheidung: ${movePhrase(position, move)}.`,
  slip: (cost) => `Eine andere Folge war um ${strokes(cost)} besser.`,
  challenge: (cost, played) =>
    `${played === 0 ? "Hier zu ziehen" : "Die rot markierte Folge"} kostete ${strokes(cost)}. Kannst du es besser? Spiel eine Folge und tippe zum Beenden auf den Stapel.`,
  trying: (length) =>
    plural(length, {
      one: "Bisher # Karte. Spiel weiter oder tippe zum Beenden auf den Stapel.",
      other: "Bisher # Karten. Spiel weiter oder tippe zum Beenden auf den Stapel.",
    }),
  same: "Noch nicht. Das sind dieselben Karten wie in der Partie.",
  closer: (cost) => `Schon näher, aber das kostet noch ${strokes(cost)}.`,
  notBetter: (cost) => `Noch nicht. Das kostet ${strokes(cost)}.`,
  found: "Ja, das ist die beste Folge.",
  nearlyBest: "Ja, das ist fast so gut wie die beste Folge, die golden markiert ist.",
  cost: (cost) => `Die Wahl in der Partie kostete ${strokes(cost)}.`,
  showAnswer: "Lösung zeigen",
  tryAgain: "Nochmal",
  played: "Gespielt",
  better: "Besser",
  run: (cards) => cards.map((card) => rankName(rankOf(card))).join(", ") || "Sofort ziehen",
  spokenRun: (cards, moves) =>
    cards.map((card, index) => `${cardName(card)} aus Spalte ${moves[index]}`).join(", ") || "Sofort ziehen",
  practise: (theme) => `Üben: ${theme}`,
};
