import type * as en from "../en";
import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import { RULE_NAMES, ruleSummary } from "./cards";

export const quickRulesText: typeof en.quickRulesText = {
  title: "Golf Solitaire in einer Minute",
  clear: "Räume die Spalten ab",
  aboutClearing:
    "Tippe auf eine Spalte, um ihre freie Karte auf die Ablage zu legen. Sie muss einen Wert über oder unter der Ablagekarte liegen, die Farbe ist egal. Passt nichts, zieh vom Stapel. Es gibt nur einen Durchgang.",
  kings: "Achte auf die Könige",
  ruleSet: (rules) => `<b>${RULE_NAMES[rules]}.</b> ${ruleSummary(rules)}`,
  score: "Halte deinen Score niedrig",
  aboutScore: `Jede Karte, die in den Spalten bleibt, zählt einen Punkt, und Par ist ${PAR}. Räumst du alle ab, zählt jede Karte im Stapel minus eins. Jedes Spiel, das wir dir geben, ist nachweislich lösbar.`,
  more: "Lies <guide>die ganze Anleitung</guide> mit Strategie, Übungsbeispiel und Musterpartie. <kbd>?</kbd> zeigt die Tasten.",
};

export const guideText: typeof en.guideText = {
  title: "So spielt man Golf Solitaire",
  lead: "Spiel Karten, die einen Wert höher oder tiefer sind, bis die Spalten leer sind. In einer Minute gelernt.",
  onThisPage: "Auf dieser Seite",
  contents: {
    walkthrough: "Musterpartie",
    "rule-sets": "Regeln",
    strategy: "Strategie",
    example: "Beispiel",
    buttons: "Buttons",
    questions: "Fragen",
  },
  walkthrough: "Sieh dir eine ganze Partie an",
  goal: "Ziel und Aufbau",
  aboutSetUp:
    "Aus 52 Karten werden sieben <b>Spalten</b> zu je fünf Karten offen ausgelegt. Eine weitere Karte eröffnet die <b>Ablage</b>, die letzten sechzehn bilden verdeckt den <b>Stapel</b>. Du gewinnst, wenn du alle 35 Karten aus den Spalten auf die Ablage bringst.",
  aboutMoves:
    "Spielen darfst du nur die freie Karte einer Spalte, also die, auf der nichts liegt. Sie passt, wenn sie einen Wert über oder unter der obersten Ablagekarte liegt: eine 6 oder eine 8 auf eine 7. Nacheinander gespielte Karten bilden eine <b>Folge</b>. Vom Stapel ziehen darfst du jederzeit, und du musst es, wenn nichts passt. Die Partie ist verloren, wenn der Stapel leer ist und nichts passt.",
  ruleSets: "Die drei Regelvarianten",
  characters: {
    strict: "Die klassische und schwerste Variante: Jeder König beendet die Folge.",
    queens: "Ein König kehrt die Folge um, statt sie zu beenden.",
    wrap: "Die Werte bilden einen Kreis. Die Folgen sind lang und die meisten Spiele lösbar.",
  },
  everyRank: "Was auf welchen Wert passt",
  waste: "Ablage",
  scoring: "Zählweise",
  aboutScoring: `Wie beim Golf gilt: je weniger, desto besser. Dein Score ist die Zahl der Karten, die in den Spalten bleiben. Räumst du alle ab, zählen die Karten im Stapel als Minuspunkte: Ein Sieg mit vier übrigen Karten ergibt −4. Par ist ${PAR} für ein Spiel und ${PAR * HOLES} für <round>neun</round>. Am Ende siehst du auch das <b>Optimum</b>, den bestmöglichen Score, den nur perfektes Spiel erreicht.`,
  strategy: "Strategie",
  example: "Probier es aus: Welche 8?",
  buttons: "Die Buttons",
  keys: "Die Tastatur",
  progress: "Wo dein Spielstand gespeichert wird",
  aboutSaving:
    "Jeder Zug wird sofort in diesem Browser gespeichert und kurz darauf an den Server gesendet, mit einem Gast-Cookie, das keine Registrierung braucht. Die Anzeige oben am Tisch sagt dir, wo er angekommen ist. Ohne Verbindung kannst du weiterspielen, und alles wird gesendet, sobald sie wieder steht.",
  aboutDevices:
    "Um woanders weiterzuspielen, öffne <account>Konto</account> und verbinde das andere Gerät per Code oder erstelle ein Konto. Dort kannst du auch alle deine Daten herunterladen oder löschen.",
  questions: "Häufige Fragen",
  onward: "Sieh nach, <research>wie viele Spiele lösbar sind</research>, oder <table>spiel gleich los</table>.",
};

export const STRATEGY: typeof en.STRATEGY = [
  {
    heading: "Prüfe alle sieben Karten",
    paragraph:
      "Jeder Zug legt eine neue Karte frei und ändert die Ablage. Geh die ganze Reihe noch einmal durch, bevor du ziehst.",
  },
  {
    heading: "Schau in beide Richtungen",
    paragraph:
      "Auf eine 7 passen 6 und 8, und eine Folge darf die Richtung wechseln. 7, 8, 7, 6, 5 räumt zwei Karten mehr ab als 7, 6, 5.",
  },
  {
    heading: "Vergleiche, was gleiche Werte freilegen",
    paragraph:
      "Auf der Ablage sind zwei Achten gleich, in den Spalten nicht. Nimm die, deren nächste Karte die Folge fortsetzt.",
  },
  {
    heading: "Halte vor einem König inne",
    paragraph:
      "Bei der Regel „Streng“ beendet ein König die Folge, also spiel ihn zuletzt. Außerdem braucht er eine Dame: Zähl die übrigen Damen, bevor du eine für einen Buben verbrauchst.",
  },
  {
    heading: "Schone den Stapel",
    paragraph:
      "Sechzehn Stapelkarten müssen für 35 Karten reichen, und jede gesparte senkt deinen Score. Lass eine passende Karte nur liegen, wenn du sie später als Brücke brauchst.",
  },
  {
    heading: "Geh schwierige Spalten an",
    paragraph:
      "Beginne früh mit langen Spalten und solchen mit Königen, Assen oder Paaren. Sieben kurze Spalten bieten sieben Möglichkeiten, zwei lange nur zwei.",
  },
  {
    heading: "Spiel um die Ecke",
    paragraph:
      "Bei der Regel „Rundum“ ist Dame, König, Ass, 2 eine Folge, in beide Richtungen. Könige und Asse sind dann so nützlich wie jede andere Karte.",
  },
];

export const BUTTONS: typeof en.BUTTONS = [
  {
    heading: "Zurück und Vor",
    paragraph:
      "„Zurück“ macht dein letztes Ablegen, Ziehen oder Neustarten rückgängig, so weit du willst, und „Vor“ wiederholt es. Eine Spaltenkarte zurückzunehmen kostet nichts. Legst du eine gezogene Karte zurück, gilt die Partie als mit Hilfe gespielt, denn du hast die Karte gesehen.",
  },
  {
    heading: "Tipp",
    paragraph:
      "Zeigt den nächsten Zug auf einem Weg zum Sieg. Der Tipp kennt die Reihenfolge im Stapel und irrt sich daher nie. Ist die Partie nicht mehr zu gewinnen, sagt er das und bietet an, zur letzten Stellung zurückzuspringen, in der es noch ging. Nach jedem Tipp gilt die Partie als mit Hilfe gespielt.",
  },
  {
    heading: "Caddie",
    paragraph:
      "Ein Tipp ohne Spicken. Der Caddie sieht nur, was du siehst, und zeigt die Folge, die er spielen würde: in einer Runde oder im Tagesspiel für den niedrigsten Score, sonst für die beste Siegchance. Liegt der Stapel ungünstig, kann er verlieren, genau wie du.",
  },
  {
    heading: "Neustart",
    paragraph: "Legt dieselben 52 Karten wieder aus wie am Anfang. Hast du schon gezogen, zählt auch das als Hilfe.",
  },
  {
    heading: "Neues Spiel",
    paragraph:
      "Gibt ein neues lösbares Spiel mit der Regel und Stufe deiner Wahl oder ein beliebiges Spiel nach Nummer. Die Partie, die du verlässt, bleibt unter „Partien“ erhalten.",
  },
];

export const QUESTIONS: typeof en.QUESTIONS = [
  {
    heading: "Darf ich ein Ass auf einen König legen?",
    paragraph:
      "Nur bei der Regel „Rundum“, bei der auch ein König auf ein Ass passt. Bei „Dame auf König“ passt auf einen König nur eine Dame, bei „Streng“ gar nichts.",
  },
  {
    heading: "Darf ich den Stapel ein zweites Mal durchgehen?",
    paragraph: "Nein. Es gibt bei jeder Regel nur einen Durchgang.",
  },
  {
    heading: "Darf ich Karten zwischen den Spalten verschieben?",
    paragraph: "Nein. Eine Spaltenkarte kommt auf die Ablage oder bleibt liegen, und eine leere Spalte bleibt leer.",
  },
  {
    heading: "Muss ich den ganzen Stapel aufbrauchen?",
    paragraph:
      "Nein. Du gewinnst, sobald die Spalten leer sind, und jede Karte, die im Stapel bleibt, senkt deinen Score um eins.",
  },
  { heading: "Spielen die Farben eine Rolle?", paragraph: "Nie. Nur die Werte zählen." },
  {
    heading: "Was ist anders als bei Klondike?",
    paragraph:
      "Bei Klondike gibt es verdeckte Karten, Anlegen in wechselnden Farben und vier Zielstapel. Bei Golf liegen alle Spaltenkarten offen, es wird nicht angelegt, und alles kommt auf eine Ablage, auf- oder abwärts.",
  },
  { heading: "Wie lange dauert eine Partie?", paragraph: "Ein paar Minuten. Keine Partie braucht mehr als 51 Züge." },
  {
    heading: "Ist jedes Spiel lösbar?",
    paragraph:
      "Jedes, das du über „Neues Spiel“ oder als Tagesspiel bekommst: Der Solver hat dafür einen Weg zum Sieg gefunden. Ein Spiel, das du per Nummer wählst, ist ganz normal gemischt und kann unlösbar sein. Das wird dir dann am Tisch angezeigt.",
  },
];
