import type * as en from "../en";
import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import { cardCount } from "./cards";
import { formatDate, formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

const DAY_MS = 24 * 60 * 60 * 1000;

const inTenths = (value: number): number => Math.round(value * 10) / 10;

export const gamesText: typeof en.gamesText = {
  show: "Anzeigen",
  shelves: { all: "Alle", unfinished: "Offen", finished: "Beendet" },
  empty: {
    all: "Jede Partie, die du spielst, findest du hier zum Fortsetzen oder Analysieren.",
    unfinished: "Du hast keine offenen Partien.",
    finished: "Du hast keine beendeten Partien.",
  },
  play: "Zum Tisch",
  localOnly: "Die Website ist nicht erreichbar, daher siehst du nur die Partien auf diesem Gerät.",
  day(date, today) {
    const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
    const name = ["Heute", "Gestern"][(Date.parse(today) - Date.parse(date)) / DAY_MS];
    return name ?? formatDate(date, { weekday: "long", day: "numeric", month: "long", year });
  },
  noScore: "…",
  result({ status, score, cardsLeft }) {
    if (status === "playing") return `Noch ${cardCount(cardsLeft)}`;
    if (status === "won") return score === 0 ? "Sieg mit der letzten Karte" : `Sieg, ${cardCount(-score)} gespart`;
    return score === PAR ? "Genau Par" : parPhrase(score, PAR);
  },
  beginnerDeal: "Anfängerspiel",
  assisted: "Mit Hilfe",
  diverged: "Zwei Verläufe",
  firstEnding: (score) => `Erster Versuch: ${score > 0 ? "verloren" : "gewonnen"}, Score ${formatScore(score)}`,
  roundAt: (hole) => `Runde an Loch ${hole} von ${HOLES}`,
  roundOver(scores) {
    if (scores.includes(null)) return "Beendete Runde";
    const total = scores.reduce<number>((sum, score) => sum + score!, 0);
    return `Runde mit ${formatScore(total)}, ${parPhrase(total, PAR * HOLES)}`;
  },
  reviewHole: (hole, score) => `Loch ${hole} analysieren, Score ${formatScore(score)}`,
  unsent: "Nur auf diesem Gerät",
  review: "Analyse",
  resume: "Weiter",
  card: "Scores",
  newer: "Neuere Partien",
  older: "Ältere Partien",
};

export const formText: typeof en.formText = {
  title: "Deine Form",
  figure: (strokes) => formatScore(inTenths(strokes)),
  againstPar(form) {
    const gap = inTenths(inTenths(form) - PAR);
    return gap === 0 ? "Genau Par" : `${formatScore(Math.abs(gap))} ${gap < 0 ? "unter" : "über"} Par`;
  },
  about: (games) =>
    `${plural(games, { one: "Der Score deiner einzigen beendeten Partie", other: "Der mittlere Score deiner letzten # Partien" })}, im ersten Versuch. Weniger ist besser: Par ist ${PAR}, und 0 oder weniger ist ein Sieg.`,
  change(strokes, games) {
    const size = Math.abs(inTenths(strokes));
    if (size < 1) return `Weniger als ein Schlag Unterschied zu den ${games} Partien davor.`;
    const gap = plural(size, { one: "# Schlag", other: "# Schläge" });
    return `${gap} ${strokes < 0 ? "besser" : "schlechter"} als in den ${games} Partien davor.`;
  },
  chart: (games) => `Form in deinen letzten ${games} Partien, mit einem Punkt je Partie`,
  par: "Par",
};

export const FOCUSES: typeof en.FOCUSES = {
  "play-more": {
    title: "Beende ein paar Partien",
    advice: (count, of) =>
      `Ratschläge gibt es ab ${of} beendeten Partien, hier hast du ${count}. <table>Zum Tisch</table>.`,
  },
  "move-up": {
    title: "Probier eine höhere Stufe",
    advice: (count, of) =>
      `Du hast ${count} deiner letzten ${of} Partien im ersten Versuch gewonnen. Gibt es eine höhere Stufe, wähle sie <table>am Tisch</table> unter „Neues Spiel“. Deine Scores werden anfangs steigen.`,
  },
  "close-out": {
    title: "Bring knappe Partien ins Ziel",
    advice: (count, of) =>
      `Bei ${count} deiner letzten ${of} Niederlagen blieben höchstens drei Karten. Bau lange Spalten früh ab, damit die letzten Karten nebeneinanderliegen. <games>Analysiere eine Partie</games> und sieh, wo sie kippte.`,
  },
  "plan-runs": {
    title: "Erst vorausdenken, dann tippen",
    advice: (count, of) =>
      `Bei ${count} deiner letzten ${of} Niederlagen blieben mindestens vier Karten. Passen zwei Karten, geh beide Folgen im Kopf durch und nimm die längere. <example>Probier es am Beispiel</example>.`,
  },
  unaided: {
    title: "Gewinne aus eigener Kraft",
    advice: (count, of) =>
      `Bei ${count} von ${of} Siegen hattest du Hilfe. Spiel eine Partie ohne Tipp durch, leg keine gezogene Karte zurück und <games>analysiere sie dann</games>.`,
  },
  finish: {
    title: "Spiel bis zur letzten Karte",
    advice: (count, of) =>
      `Du hast ${count} deiner ${of} Partien nicht beendet. Eine späte Folge rettet oft das Par. <games>Spiel eine weiter</games>.`,
  },
  "spare-stock": {
    title: "Gewinne mit Reserve",
    advice: (count, of) =>
      `Du hast ${count} deiner letzten ${of} Partien gewonnen. Bei einem Sieg spart jede Karte im Stapel einen Schlag, also such Folgen, die wenden. <strategy>Lies die Strategie</strategy>.`,
  },
};

export const statsText: typeof en.statsText = {
  level: "Stufe",
  all: "Alle",
  workOn: "Woran du arbeiten kannst",
  record: "Deine Bilanz",
  wins: "Partien",
  played: "Gespielt",
  won: "Gewonnen",
  wonUnassisted: "Siege ohne Hilfe",
  wonFirstTry: "Siege im ersten Versuch",
  winRate: "Siegquote",
  scoring: "Scores",
  averageScore: "Score im Schnitt",
  averageFirstScore: "Schnitt im ersten Versuch",
  strokesOverBest: "Schläge über dem Optimum",
  bestRound: "Beste Runde",
  fastestWin: "Schnellster Sieg",
  streaks: "Serien",
  streak: ({ current, best }) => `${current} (Rekord ${best})`,
  winStreak: "Partien gewonnen",
  finishedStreak: "Tagesspiele beendet",
  dailyStreak: "Tagesspiele gewonnen",
  scores: "Partien je Score, Siege in Grün",
  about:
    "Eine Partie zählt einmal, ab ihrem ersten Zug. Die Scores stammen aus beendeten oder aufgegebenen Partien, und eine Niederlage, die du zurücknimmst, bleibt stehen, bis die Partie erneut endet. Lässt du eine Partie offen, reißt die Siegesserie. Die Tagesserien gelten über alle Regeln hinweg.",
  offline: "Die Statistik braucht eine Verbindung zur Website.",
  empty: "Beende eine Partie, dann erscheinen hier deine Form und deine Bilanz.",
  noneOfKind: "Du hast keine Partien mit dieser Regel und dieser Stufe.",
};
