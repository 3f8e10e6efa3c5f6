import type * as en from "../en";
import { theCard } from "./grammar";

export const CHAPTERS: typeof en.CHAPTERS = {
  goal: "Das Ziel",
  choices: "Die Wahl",
  runs: "Folgen",
  finish: "Das Ende",
};

export const CAPTIONS: typeof en.CAPTIONS = {
  goal: "Sieben Spalten mit je fünf Karten. Bring alle auf die Ablage, und du gewinnst.",
  fit: "Eine Karte passt, wenn sie einen Wert über oder unter der Ablage liegt, Farbe egal. Auf die 6 kommt eine 7, darauf eine 6.",
  draw: "Jetzt passt nichts, also zieh. Der Stapel hat 16 Karten und einen Durchgang.",
  choice:
    "Auf den Buben passt 10 oder Dame, mit beiden kannst du gewinnen. Schau darunter: Diese Dame legt noch eine Dame frei.",
  beforeKing:
    "Vorsicht, König: Bei der Regel „Streng“ passt nichts auf ihn. Geh erst hinab zum Buben und wieder hinauf.",
  onlyKings: "Nur noch Könige sind spielbar, also beendet einer die Folge gratis.",
  queens: "Könige brauchen Damen, und es gibt nur vier. Nutze jede Dame, die du ziehst.",
  turn: "Eine Folge darf wenden. Geh von der 4 hinauf zur 6, dann ganz hinab zum Ass: sieben Karten für einmal Ziehen.",
  level: "Prüfe nach jedem Zug alle sieben Karten und halte die Spalten gleich lang, damit du immer die Wahl hast.",
  digging:
    "Die längste Folge ist nicht immer die beste. Mit dieser 2 ginge eine 9er-Folge, doch nur das Ass zu nehmen spart vier Schläge.",
  longRun: "Da ist sie: von der 9 hinab zum Ass, mit einer Wende unterwegs. Elf Karten am Stück.",
  lastCards: "Noch einmal ziehen, und die letzten drei Karten sind weg.",
  cleared: "Abgeräumt, und noch 6 Karten im Stapel: Score −6, besser geht es in diesem Spiel nicht. Du bist dran!",
};

export const walkthroughText: typeof en.walkthroughText = { label: "Musterpartie", time: "Zeit", chapters: "Kapitel" };

export const exampleText: typeof en.exampleText = {
  label: "Übungsbeispiel",
  start: "Zwei Achten passen auf die 9. Schau, was unter ihnen liegt, und spiel eine möglichst lange Folge.",
  deadEnd:
    "Diese 8 hat eine 5 freigelegt, die Folge endet nach einer Karte. So ist kein Sieg mehr möglich. Probier die andere 8.",
  found: (run) =>
    `Eine ${run}er-Folge, nur weil unter dieser 8 eine 7 lag. Die andere 8 hätte eine einzige Karte abgeräumt.`,
  keepGoing: (card) => `Du hast ${theCard(card, "accusative")} gespielt. Mach weiter.`,
  short: (run, longest) => `Eine ${run}er-Folge. Es gibt eine mit ${longest} Karten: Findest du sie?`,
  noDraw: "Lass den Stapel noch liegen: Hier geht es um die erste Folge.",
  startOver: "Von vorn",
  playDeal: "Ganze Partie spielen",
};
