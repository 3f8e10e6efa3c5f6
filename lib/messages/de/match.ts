import type * as en from "../en";
import { IDLE_LIMIT_MS, MAX_SEATS } from "../../engine/match";
import { cardCount, RULE_NAMES } from "./cards";
import { formatList, formatScore, plural } from "./format";

// No articles, since these names stand in any case.
export const BOT_NAMES: typeof en.BOT_NAMES = {
  careless: "Zufalls-Bot",
  casual: "Hobby-Bot",
  "longest-run": "Folgen-Bot",
  caddie: "Caddie",
};

const set = (name: string): string => `\u2068${name}\u2069`;
const MOST_NAMED = 3;
const listOf = (names: string[]): string =>
  names.length > MOST_NAMED ? plural(names.length, { other: "# Spieler" }) : formatList(names.map(set));
const holeCount = (holes: number): string => plural(holes, { one: "# Loch", other: "# Löcher" });
const IDLE_LIMIT = plural(IDLE_LIMIT_MS / 60_000, { one: "# Minute", other: "# Minuten" });

export const matchText: typeof en.matchText = {
  title: "Live-Match",
  you: "Du",
  unnamed: (place) => `Spieler ${place}`,
  namesake: (name, count) => `${name} (${count})`,
  format: (holes, rules) => `${holeCount(holes)}, Regel „${RULE_NAMES[rules]}“`,
  howItWorks: "So läuft ein Match",
  points: [
    "Alle spielen gleichzeitig dasselbe Spiel. Räume die Spalten mit Karten ab, die einen Wert über oder unter der Ablagekarte liegen, und zieh, wenn nichts mehr geht.",
    "Dein Score ist die Zahl der übrigen Karten. Räumst du alle ab, zählt der Rest des Stapels als Minus. Die niedrigste Summe gewinnt, das Tempo ist egal.",
    "Es gibt keine Tipps. Eine Spaltenkarte darfst du zurücknehmen, aber gezogen ist gezogen. Niemand sieht in den Stapel, auch die Bots nicht.",
    `Nach ${IDLE_LIMIT} ohne Zug gilt dein Loch als aufgegeben, und die übrigen Karten zählen.`,
  ],
  guide: "Neu bei Golf? <guide>Zur Anleitung</guide>.",
  connecting: "Dein Match wird gesucht…",
  unreachable: "Die Website ist nicht erreichbar. Diese Seite versucht es weiter.",
  notYours:
    "Du hast keinen Platz in diesem Match. Bitte den Gastgeber um den Einladungslink oder <account>verbinde dieses Gerät</account>, falls du auf einem anderen beigetreten bist. Ein Match, das nicht innerhalb eines Tages beginnt, wird gelöscht.",
  newMatch: "Neues Match",
};

export const startText: typeof en.startText = {
  title: "Ein Match beginnen",
  holes: "Löcher",
  lengths: { 1: "1 Loch", 3: "3 Löcher", 9: "9 Löcher" },
  about: `Spiel dieselben Karten gleichzeitig mit bis zu ${MAX_SEATS - 1} Freunden oder sofort gegen einen Bot.`,
  create: "Match erstellen",
  open: "Deine offenen Matches",
  past: "Frühere Matches",
  against: (names) => (names.length > 0 ? `Gegen ${listOf(names)}` : "Sonst ist niemand dabei"),
  waiting: "Nicht begonnen",
  left: "Ausgestiegen",
  actions: { waiting: "Öffnen", playing: "Weiter", over: "Ergebnis" },
  join: "Match beitreten",
  noSuchInvite:
    "Zu dieser Einladung gibt es kein Match. Vielleicht ist der Link abgeschnitten oder das Match geschlossen. Bitte um einen neuen Link.",
  startOwn: "Oder <start>beginne ein eigenes Match</start>.",
};

export const lobbyText: typeof en.lobbyText = {
  players: (count) => `Spieler: ${count} von ${MAX_SEATS}`,
  roles: (isYou, isHost) => (isYou && isHost ? "du, Gastgeber" : isYou ? "du" : isHost ? "Gastgeber" : ""),
  remove: (name) => `${set(name)} entfernen`,
  start: "Match starten",
  alone: "Lade jemanden ein oder hol einen Bot dazu.",
  ready: "Starte, wenn alle da sind. Später kann niemand beitreten.",
  waitingFor: (host) => `Warten, bis ${set(host)} das Match startet.`,
  seatBot: "Bot dazuholen",
  strengths: {
    careless: "Spielt irgendeine Karte",
    casual: "Denkt 3 Karten voraus",
    "longest-run": "Findet die längste Folge",
    caddie: "Der Stärkste",
  },
  invite: "Freunde einladen",
  invitation: "Spiel mit mir ein Live-Match Golf Solitaire:",
  leave: "Match verlassen",
};

export const playText: typeof en.playText = {
  hole: (hole, holes) => (holes === 1 ? "Ein-Loch-Match" : `Loch ${hole} von ${holes}`),
  yourTurn: (title) => `Du bist dran · ${title}`,
  total: "Gesamt",
  limit: "Zugzeit",
  hurry: "Mach bald einen Zug, sonst gilt das Loch als aufgegeben.",
  live: "Live",
  reconnecting: "Verbinde neu",
  cutOff: "Verbindung weg. Deine Züge bleiben, aber das Ziehen muss warten.",
  rules: {
    "draw-is-final": "Im Match gilt: Gezogen ist gezogen.",
    "no-help": "Im Match gibt es weder Tipps noch Neustarts.",
    "no-more-undos": "An diesem Loch lässt sich nichts mehr zurücknehmen.",
  },
  rivals: "Übrige Karten deiner Gegner",
  cardsLeft: (cards) => plural(cards, { other: "noch <b>#</b>" }),
  cleared: (score) => `Die Spalten sind abgeräumt, dein Score ist ${formatScore(score)}.`,
  rivalPlaying: (name, cards) => `${set(name)} hat noch ${cardCount(cards)}.`,
  rivalEnded: (name, score) => `${set(name)} hat Score ${formatScore(score)} erzielt.`,
  rivalConceded: (name, score) => `${set(name)} hat mit Score ${formatScore(score)} aufgegeben.`,
  rivalLeft: (name) => `${set(name)} hat das Match verlassen.`,
  tools: {
    undo: { label: "Zurück", title: "Spaltenkarte zurücknehmen (U)" },
    card: { label: "Scorekarte", title: "Alle bisherigen Scores" },
    keys: { label: "Tasten", title: "Mit der Tastatur spielen (?)" },
    leave: { label: "Verlassen", title: "Match verlassen" },
  },
  keys: [
    ["1 bis 7", "Karte dieser Spalte spielen"],
    ["D oder Leertaste", "Vom Stapel ziehen"],
    ["U oder Strg + Z", "Spaltenkarte zurücknehmen"],
    ["N", "Zum nächsten Loch gehen"],
    ["S", "Stand der Gegner vorlesen"],
    ["Umschalt + 1 bis 7", "Ganze Spalte vorlesen"],
    ["E", "Alle freien Karten vorlesen"],
    ["W", "Ablage und Restkarten vorlesen"],
  ],
  leaving: {
    title: "Match verlassen?",
    about:
      "Die anderen spielen weiter. Jedes Loch, das du nicht beendet hast, gilt als aufgegeben, und du kannst nicht wieder einsteigen.",
    cancel: "Weiterspielen",
    confirm: "Verlassen",
  },
};

export const resultText: typeof en.resultText = {
  label: "Ergebnis",
  scored: (score) => (score <= 0 ? `Abgeräumt, Score ${formatScore(score)}` : `Dein Score: ${formatScore(score)}`),
  conceded: "Loch aufgegeben",
  youLeft: "Du hast das Match verlassen",
  waitingFor: (names) => `Warten auf ${listOf(names)}.`,
  lead(isYours, others) {
    if (isYours) return others.length > 0 ? "Du liegst mit vorn" : "Du führst";
    return others.length > 1 ? "Geteilte Führung" : `${set(others[0])} führt`;
  },
  win(isYours, others) {
    if (isYours) return others.length > 0 ? "Du teilst dir den Sieg" : "Du hast gewonnen";
    return others.length > 1 ? "Geteilter Sieg" : `${set(others[0])} hat gewonnen`;
  },
  after: (hole, holes) => `Nach Loch ${hole} von ${holes}. Die niedrigste Summe gewinnt.`,
  lowestWins: "Die niedrigste Summe gewinnt.",
  next: (hole) => `Loch ${hole} spielen`,
  rematch: "Revanche",
  joinRematch: "Zur Revanche",
  toReview: "Zur Analyse",
  card: "Scorekarte",
  shortCard: "Stand",
  player: "Name",
  holeHeading: (hole) => `Loch ${hole}`,
  playingMark: "…",
  stillPlaying: "Spielt noch",
  concededMark: "*",
  concededKey: "* Aufgegeben",
  review: "Analyse",
  whichHole: "Loch",
  whosePlay: "Wessen Partie",
  noMoves: "An diesem Loch wurde kein Zug gemacht.",
  deleted: "Die Züge dieser Person wurden mit ihren Daten gelöscht.",
};
