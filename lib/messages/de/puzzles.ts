import type * as en from "../en";
import { cardCount } from "./cards";
import { formatDecimal, plural } from "./format";
import { explainReason } from "./reasons";

// "Rating", since "Wertung" is a daily's ranking.
const formatRating = (rating: number): string => String(rating).replace("-", "−");

export const puzzlesText: typeof en.puzzlesText = {
  source: "Auswahl",
  sources: { all: "Alle Rätsel", mine: "Eigene Fehler" },
  theme: "Thema",
  anyTheme: "Alle Themen",
  choices: "Rätsel wählen",
  about:
    "Du weißt, welche Karten noch im Stapel sind, aber nicht, in welcher Reihenfolge. Die beste Folge bringt im Schnitt aller Reihenfolgen den niedrigsten Score und ist mindestens einen halben Schlag besser als jede andere. Ein Schlag ist ein Punkt im Score.",
  looking: (games) =>
    plural(games, { one: "Deine letzte Partie wird durchsucht…", other: "# deiner Partien werden durchsucht…" }),
  noMistakes:
    "Bei dieser Regel gibt es keine Fehler zum Nachspielen. Sie stammen aus der Schlussphase deiner beendeten Partien, und nur aus Stellungen, in denen eine Folge klar die beste war. Was du hier nicht löst, kommt einen Tag später wieder. <table>Spiel eine Partie</table>.",
};

export const puzzleText: typeof en.puzzleText = {
  board: "Rätsel",
  task: "Spiel die beste Folge",
  instructions: (isOwn) =>
    `${isOwn ? "Das kennst du aus einer Partie. " : ""}Tippe auf Karten einen Wert über oder unter der Ablage und stoppe, wo Ziehen am besten ist. Die längste Folge ist nicht immer die beste.`,
  soFar: (cards) => `Bisher ${cardCount(cards)}. Spiel weiter oder stoppe hier.`,
  atEnd: (cards) => `${cardCount(cards)}, und nichts passt mehr. Stoppe hier oder geh zurück und probier es anders.`,
  cleared: "Alles abgeräumt. Stoppe hier zum Abschluss.",
  undo: "Zurück",
  stop: "Hier stoppen",
  drawAtOnce: "Nichts spielen",
  next: "Nächstes Rätsel",
  solved: "Gelöst",
  missed: "Nicht die beste Folge",
  praise: (cards) =>
    cards === 0
      ? "Ja, am besten ziehst du sofort."
      : `Ja, die beste Folge nimmt ${plural(cards, { one: "diese Karte", other: "diese # Karten" })}.`,
  miss: (lost, reason) => `Das kostet im Schnitt ${formatDecimal(lost, 1)} Schläge. ${explainReason(reason)}`,
  inGame: (run) => `Deine Folge in der Partie: ${run}.`,
  reviewGame: "Partie analysieren",
  ownRating: "Dein Rating",
  puzzleRating: "Dieses Rätsel",
  rating: formatRating,
  change: (points) => (points < 0 ? formatRating(points) : `+${points}`),
  provisional: "Dein Rating ist vorläufig: Es ändert sich schnell, bis du noch ein paar Rätsel beantwortet hast.",
};

export const THEME_LESSONS: typeof en.THEME_LESSONS = {
  "missed-win": "Sind nur wenige Karten übrig, such eine Folge, die alle abräumt.",
  "king-on-waste": "Auf einen König passt nichts, also nimm ihn nur, wenn die Folge sonst nicht weitergeht.",
  "other-card": "Passen zwei Karten mit gleichem Wert, schau, was jede freilegt.",
  "longer-run": "Denk jede Folge zu Ende, bevor du ihre erste Karte nimmst.",
  stranded: "Bevor du eine Karte verbrauchst, prüfe, ob die übrigen noch auf etwas passen.",
  "hard-card": "Eine Karte, die nur auf einen einzigen Wert passt, hat wenige Chancen. Nutze sie.",
  "kept-link": "Eine Karte, die liegen bleibt, kann später die Brücke zu einer längeren Folge sein.",
  "empty-column": "Eine leere Spalte bietet nach dem Ziehen keine Karte, also verteile deine Züge.",
  "short-supply": "Zähl die verdeckten Karten und räume zuerst Werte ab, die nur auf wenige davon passen.",
  "set-up": "Lass Karten frei liegen, die auf die verdeckten Karten passen.",
  "tall-column": "Ist sonst alles gleich, nimm aus der längsten Spalte.",
};
