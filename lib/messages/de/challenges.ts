import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatDate, formatDecimal, formatScore, plural } from "./format";

// A challenge is a "Duell", since "Herausforderung" is too long for a tab.
type Scored = Parameters<typeof en.sendText.about>[1];

const orSomeone = (name: string | null): string => name ?? "Jemand";
const byStrokes = (count: number): string =>
  plural(count, { one: "mit # Schlag Vorsprung", other: "mit # Schlägen Vorsprung" });

const cardsName: typeof en.challengeText.cards = ({ rules, course, daily }) =>
  `${course ? "Neun Löcher" : daily ? `Tagesspiel vom ${formatDate(daily, { dateStyle: "medium" })}` : "Ein Spiel"}, Regel „${RULE_NAMES[rules]}“`;

const scorePhrase = ({ total, assisted, previewed }: Scored): string =>
  formatScore(total) + (assisted ? " (mit Hilfe)" : previewed ? " (mit bekannten Karten)" : "");

export const sendText: typeof en.sendText = {
  challenge: "Zum Duell fordern",
  compare: (name) => (name === null ? "Wer hat gewonnen?" : `Mit ${name} vergleichen`),
  club: "Dein Club",
  making: "Link wird erstellt…",
  about: ({ unbeatable }, result) =>
    `Wer annimmt, spielt dieselben Karten und versucht, deinen Score von ${scorePhrase(result)} zu ${unbeatable ? "erreichen" : "unterbieten"}.`,
  message: ({ unbeatable }, result) =>
    `Mein Score bei Golf Solitaire: ${scorePhrase(result)}. Kannst du ihn mit denselben Karten ${unbeatable ? "auch erreichen" : "unterbieten"}?`,
  whoFrom: "Sag, von wem es kommt",
  follow: "Sieh, wer es gespielt hat",
  unsent: "Diese Partie hat die Website noch nicht erreicht. Prüfe deine Verbindung und versuch es noch einmal.",
};

export const challengeText: typeof en.challengeText = {
  title: "Duell",
  from: (name, isYou) => (isYou ? "Dein Duell" : `${orSomeone(name)} fordert dich heraus`),
  cards: cardsName,
  unfurl: (name, cards, result) => ({
    title: `${orSomeone(name)} hat Score ${scorePhrase(result)} erzielt. ${cards.unbeatable ? "Schaffst du das auch" : "Kannst du es besser"}?`,
    description: `${cardsName(cards)}. Spiel dieselben Karten und vergleiche Zug für Zug. Der niedrigere Score gewinnt, und du brauchst kein Konto.`,
  }),
  missing: "Dieses Duell wurde zurückgezogen, oder der Link ist abgeschnitten.",
  playAnother: "Anderes Spiel beginnen",
  toBeat: (unbeatable) => (unbeatable ? "Zu erreichen" : "Zu unterbieten"),
  lowerWins: (unbeatable) =>
    unbeatable ? "Weniger ist besser, und weniger geht mit diesen Karten nicht." : "Weniger ist besser.",
  help({ assisted, previewed }) {
    if (previewed) return assisted ? "Mit Hilfe und bekannten Karten" : "Mit bekannten Karten";
    return assisted ? "Mit Hilfe" : null;
  },
  sameCards: "Spiel dieselben Karten",
  howTo:
    "Neu bei Golf? Spiel eine Karte, die einen Wert über oder unter der letzten liegt, und zieh, wenn keine passt. Jede Karte, die übrig bleibt, ist ein Schlag. <guide>Zur Anleitung</guide>",
  terms: (isRound) =>
    `Es zählt ${isRound ? "deine erste volle Runde" : "dein erstes Endergebnis"} mit diesen Karten, auch wenn du sie schon gespielt hast. Wer dich herausfordert, sieht dann deinen Namen, deinen Score und deine Züge, und umgekehrt.`,
  accept: "Duell annehmen",
  accepted: (isRound) =>
    `Du hast dieses Duell angenommen. Das Ergebnis erscheint hier, sobald ${isRound ? "deine neun Scores die Website erreicht haben" : "deine beendete Partie die Website erreicht hat"}.`,
  play: "Zu den Karten",
  playAnyway: "Karten ohne Vergleich spielen",
  playedBefore: "Du hattest diese Karten schon vor dem Annehmen zu Ende gespielt, daher zählt jenes Ergebnis.",
  sendBack: "Spielen und Revanche fordern",
  send: "Senden",
  nobody: "Noch hat niemand angenommen. Spielt jemand zu Ende, erfährst du es bei deinem nächsten Besuch.",
  takers: "Wer angenommen hat",
  taker: (name, place) => name ?? `Freund ${place}`,
  // No article, since this name stands in any case.
  sender: (name) => name ?? "Gegner",
  unfinished: "Noch nicht beendet",
  show: "Vergleich",
  withdraw: {
    title: "Dieses Duell zurückziehen?",
    about: "Der Link gilt dann nicht mehr, und die Ergebnisse werden für alle gelöscht. Alle behalten ihre Partien.",
    confirm: "Duell zurückziehen",
  },
};

export const comparisonText: typeof en.comparisonText = {
  verdict(yours, theirs, name) {
    if (yours === theirs) return `${name} und du: unentschieden`;
    return yours < theirs ? `Du gewinnst ${byStrokes(theirs - yours)}` : `${name} gewinnt ${byStrokes(yours - theirs)}`;
  },
  label: "Die beiden Ergebnisse",
  measure: "Ergebnis",
  you: "Du",
  score: "Score",
  help: "Hilfe",
  noHelp: "Keine",
  lost: "Verlorene Schläge",
  strokes: (lost) => formatDecimal(lost, 1),
  working: "…",
  unknown: "–",
  aboutLost:
    "Verlorene Schläge zeigen, was die eigenen Entscheidungen gekostet haben, beurteilt nur nach den Karten, die zu sehen waren.",
  hole: (hole) => `Loch ${hole}`,
  holeScore: (score, assisted) => formatScore(score) + (assisted ? " mit Hilfe" : ""),
  replays: "Zug für Zug",
  whose: "Wessen Partie",
  whichHole: "Loch",
  closed: "Die Züge siehst du, sobald deine gewertete Partie bei diesem Tagesspiel beendet ist.",
};

export const listText: typeof en.listText = {
  none: "Beende ein Spiel oder eine Runde und wähle „Zum Duell fordern“. Deine Freunde bekommen einen kurzen Link und spielen dieselben Karten.",
  play: "Zum Tisch",
  sent: (finished) =>
    finished === 0
      ? "Gesendet: noch kein Ergebnis"
      : plural(finished, { one: "Gesendet: # Ergebnis", other: "Gesendet: # Ergebnisse" }),
  received: (name, total) => `${orSomeone(name)} hat Score ${formatScore(total)} erzielt`,
  fresh: (count) => plural(count, { other: "# neu" }),
  open: "Öffnen",
  toPlay: "Spielen",
};

export const newsText: typeof en.newsText = {
  label: "Neuigkeiten",
  played: (name, count) =>
    count > 1
      ? plural(count, { other: "# neue Ergebnisse in deinen Duellen" })
      : `${orSomeone(name)} hat dein Duell gespielt`,
  see: "Ansehen",
  dismiss: "Schließen",
};
