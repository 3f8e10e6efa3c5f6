import type * as en from "../en";
import type { BoardProblem, PileName } from "../../engine/board-file";
import { rankOf } from "../../engine/card";
import { COLUMN_HEIGHT, WASTE_INDEX } from "../../engine/layout";
import { cardCount, cardName, rankName } from "./cards";
import { formatNumber, formatScore, plural } from "./format";
import { capital, theCard } from "./grammar";

export const solveText: typeof en.solveText = {
  title: "Spiel lösen",
  description:
    "Finde für jedes Spiel Golf Solitaire heraus, ob es lösbar ist, was der beste Score ist und wie du ihn erreichst, in allen drei Regelvarianten.",
  lead: "Von echten Karten oder aus einem anderen Programm, exakt gelöst in deinem Browser.",
  enterAs: "Spiel eingeben per",
  ways: { number: "Nummer", file: "Datei", cards: "Kartenwahl" },
  number: "Spielnummer wie in PySolFC",
  paste:
    "Füge eine Auslage aus PySolFC, KPatience, black-hole-solver oder Solvitaire ein oder tippe sie ab. Die Werte genügen.",
  upload: "Datei hochladen",
  unreadable: "Die Datei ließ sich nicht öffnen. Wähle sie noch einmal aus.",
  solve: "Lösen",
  whichDeal: (count) =>
    plural(count, {
      one: "Diese Datei enthält # Spiel. Zeige Nummer",
      other: "Diese Datei enthält # Spiele. Zeige Nummer",
    }),
  noSuchDeal: (count) => `Dieses Spiel gibt es in der Datei nicht. Wähle von 1 bis ${formatNumber(count)}.`,
};

export const verdictText: typeof en.verdictText = {
  example: (number) => `Ein Beispiel: Spiel ${number}`,
  numbered: (number) => `Spiel ${number}`,
  fromFile: (index, count) =>
    count === 1 ? "Deine Auslage" : `Auslage ${formatNumber(index + 1)} von ${formatNumber(count)}`,
  picked: "Deine Karten",
  board: "Die eingelesene Auslage",
  noSuits:
    "Die Auslage nennt keine Farben, auf die es bei Golf auch nie ankommt. Die Farben im Lösungsweg sind erfunden.",
  verdicts: "Ergebnisse",
  winnable: "Lösbar",
  unwinnable: "Unlösbar",
  best: (score) => `Bester Score ${formatScore(score)}`,
  routeUnder: "Besten Weg zeigen für",
  play: "Diese Karten spielen",
  share: "Dieses Spiel teilen",
};

/** Without an article, so that it reads the same in every case. */
function place(slot: number): string {
  if (slot === WASTE_INDEX) return "Ablage";
  if (slot > WASTE_INDEX) return `Stapel, Karte ${slot - WASTE_INDEX}`;
  return `Spalte ${Math.floor(slot / COLUMN_HEIGHT) + 1}, Karte ${(slot % COLUMN_HEIGHT) + 1}`;
}

export const pickerText: typeof en.pickerText = {
  deal: "Die Auslage",
  deck: "Alle Karten",
  columns: "Spalten, mit der freien Karte unten",
  wasteAndStock: "Die Ablage, dann der Stapel in Ziehreihenfolge",
  slot: (slot, card) => `${place(slot)}: ${card === null ? "leer" : cardName(card)}`,
  rankInSlot: (slot, card) => `${place(slot)}: ${rankName(rankOf(card))}`,
  choose: (slot) => `Wähle: ${place(slot)}`,
  complete: "Alle Karten liegen. Um eine zu ändern, wähle sie in der Auslage aus.",
  placed: (card) => `${cardName(card)}, gelegt`,
  alreadyPlaced: (card, slot) =>
    `${capital(theCard(card, "nominative"))} liegt schon: ${place(slot)}. Wähle eine andere Karte oder korrigiere jene.`,
  swapped: (card, other, slot) =>
    `${cardName(card)} und ${cardName(other)} haben die Plätze getauscht. ${cardName(other)} liegt jetzt hier: ${place(slot)}.`,
  remove: "Karte entfernen",
  clear: "Alle entfernen",
};

const PILES = { stock: "Der Stapel", waste: "Die Ablage", hole: "Die Ablage („hole“)", layout: "Die Auslage" };
const pileName = (pile: PileName): string =>
  "number" in pile ? `${pile.kind === "row" ? "Reihe" : "Spalte"} ${pile.number}` : PILES[pile.kind];

function missing(cards: readonly string[]): string | false {
  const list = cards.join(", ");
  return cards.length > 0 && plural(cards.length, { one: `Es fehlt ${list}.`, other: `Es fehlen ${list}.` });
}

// Board files are read with English labels and card codes.
function sentencesFor(problem: BoardProblem): (string | false)[] {
  switch (problem.code) {
    case "empty":
      return ["Es gibt nichts einzulesen. Füge eine Auslage ein oder lade eine Datei hoch, die eine enthält."];
    case "tooLarge":
      return [`Die Datei ist zu groß: Die Grenze liegt bei ${formatNumber(problem.megabytes)} MB.`];
    case "notText":
      return ["Das ist keine Textdatei. Speichere das Spiel als reinen Text."];
    case "noDeal":
      return [
        "Weder hier noch weiter unten beginnt ein Spiel. Schreib Karten mit englischen Kürzeln wie 2H oder 10S, durch Leerzeichen getrennt.",
      ];
    case "lineTooLong":
      return ["Diese Zeile ist zu lang. Schreib jedes Spiel in eine eigene Zeile."];
    case "noStock":
      return ["Dieser Auslage fehlt der Stapel: Ergänze eine Zeile, die mit „Stock:“ beginnt."];
    case "noWaste":
      return ["Dieser Auslage fehlt die Ablagekarte: Ergänze eine Zeile, die mit „Waste:“ beginnt."];
    case "eighthColumn":
      return [
        "Das ist eine achte Spalte. Ist es der Stapel oder die Ablage, beginne die Zeile mit „Stock:“ oder „Waste:“.",
      ];
    case "notACard":
      return [
        `„${problem.word}“ ist keine Karte. Schreib Wert und Farbe mit englischen Kürzeln wie 2H oder 10S.`,
        problem.mayHaveLostSymbol && "Stand dort ein Farbsymbol, speichere die Datei als UTF-8.",
      ];
    case "repeatedCard": {
      const { card, firstLine } = problem;
      return [
        firstLine === null
          ? `${card} kommt zweimal vor.`
          : `${card} kommt zweimal vor, hier und in Zeile ${firstLine}.`,
        missing(problem.missing),
      ];
    }
    case "repeatedRank":
      return [
        `Die Auslage hat ${cardCount(problem.count)} mit dem Wert ${problem.rank}, nicht 4.`,
        missing(problem.missing),
      ];
    case "repeatedNumber": {
      const { kind, number } = problem;
      return [`Zwei ${kind === "row" ? "Reihen" : "Spalten"} haben die Nummer ${number}.`];
    }
    case "wrongSize":
      return [
        `${pileName(problem.pile)} hat ${cardCount(problem.count)}, nicht ${problem.size}.`,
        missing(problem.missing),
        problem.mayBeUnderWay && "Das sieht nach einer laufenden Partie aus: Gib die Auslage vor dem ersten Zug an.",
      ];
    case "jsonTooLong":
      return ["Dieses JSON ist zu lang für ein Spiel."];
    case "jsonBrokenHere":
      return ["Das JSON ist hier abgeschnitten oder fehlerhaft."];
    case "jsonBrokenBelow":
      return ["Das JSON, das hier beginnt, ist abgeschnitten oder fehlerhaft."];
    case "jsonLacksKey":
      return [`Im JSON fehlt „${problem.key}“.`];
    case "jsonBadColumns":
      return [`„${problem.key}“ muss eine Liste mit ${problem.count} Spalten sein.`];
    case "jsonNotAList":
      return [`${pileName(problem.pile)} muss eine Liste von Karten sein.`];
    case "jsonNotACard":
      return [`${pileName(problem.pile)} enthält etwas, das keine Karte in Anführungszeichen ist.`];
  }
}

export const explainBoardFile: typeof en.explainBoardFile = ({ line, problem }) => {
  const explanation = sentencesFor(problem).filter(Boolean).join(" ");
  return line === null ? explanation : `Zeile ${line}: ${explanation}`;
};
