// The solver's page: entering a deal, and its verdict.
import type { BoardFileError, BoardProblem, PileName } from "../../engine/board-file";
import { type Card, rankOf } from "../../engine/card";
import { COLUMN_HEIGHT, WASTE_INDEX } from "../../engine/layout";
import { cardCount, cardName, rankName } from "./cards";
import { formatNumber, formatScore, plural } from "./format";

export const solveText = {
  title: "Solve a deal",
  description:
    "Find out whether any Golf Solitaire deal can be won, its best score, and the route to it, under all three rule sets.",
  lead: "From a real deck or another program, solved exactly in your browser.",
  enterAs: "Enter the deal as",
  ways: { number: "Deal number", file: "Board file", cards: "Pick cards" },
  number: "Deal number, as in PySolFC",
  paste: "Paste a board from PySolFC, KPatience, black-hole-solver or Solvitaire, or type one. Ranks are enough.",
  upload: "Upload a file",
  unreadable: "The file could not be opened. Choose it again.",
  solve: "Solve",
  whichDeal: (count: number): string =>
    plural(count, { one: "This file holds # deal. Show number", other: "This file holds # deals. Show number" }),
  noSuchDeal: (count: number): string => `The file has no such deal. Choose from 1 to ${formatNumber(count)}.`,
};

export const verdictText = {
  example: (number: string): string => `An example: deal ${number}`,
  numbered: (number: string): string => `Deal ${number}`,
  fromFile: (index: number, count: number): string =>
    count === 1 ? "Your board" : `Board ${formatNumber(index + 1)} of ${formatNumber(count)}`,
  picked: "Your cards",
  board: "The board that was read",
  noSuits: "The board leaves out suits, which never matter in Golf. Those in the route are made up.",
  verdicts: "Verdicts",
  winnable: "Can be won",
  unwinnable: "Cannot be won",
  best: (score: number): string => `Best score ${formatScore(score)}`,
  routeUnder: "Show the best route under",
  play: "Play this deal",
  share: "Share this deal",
};

/** A place in a layout. */
function place(slot: number): string {
  if (slot === WASTE_INDEX) return "the waste";
  if (slot > WASTE_INDEX) return `draw ${slot - WASTE_INDEX} of the stock`;
  return `column ${Math.floor(slot / COLUMN_HEIGHT) + 1}, card ${(slot % COLUMN_HEIGHT) + 1}`;
}

export const pickerText = {
  deal: "The deal",
  deck: "The deck",
  columns: "Columns, with the exposed card at the bottom",
  wasteAndStock: "The waste, then the stock in the order drawn",
  slot: (slot: number, card: Card | null): string => `${place(slot)}: ${card === null ? "empty" : cardName(card)}`,
  rankInSlot: (slot: number, card: Card): string => `${place(slot)}: ${rankName(rankOf(card))}`,
  choose: (slot: number): string => `Choose ${place(slot)}`,
  complete: "Every card is placed. To change one, select it in the deal.",
  placed: (card: Card): string => `${cardName(card)}, placed`,
  alreadyPlaced: (card: Card, slot: number): string =>
    `The ${cardName(card)} is already placed: ${place(slot)}. Choose another card, or correct that one.`,
  swapped: (card: Card, other: Card, slot: number): string =>
    `The ${cardName(card)} has changed places with the ${cardName(other)}, which is now ${place(slot)}.`,
  remove: "Remove card",
  clear: "Clear all",
};

const PILES = { stock: "The stock", waste: "The waste", hole: "The hole", layout: "The layout" };
const pileName = (pile: PileName): string =>
  "number" in pile ? `${pile.kind === "row" ? "Row" : "Column"} ${pile.number}` : PILES[pile.kind];

function missing(cards: readonly string[]): string | false {
  const list = cards.join(", ");
  return cards.length > 0 && plural(cards.length, { one: `${list} is missing.`, other: `${list} are missing.` });
}

function sentencesFor(problem: BoardProblem): (string | false)[] {
  switch (problem.code) {
    case "empty":
      return ["There is nothing to read. Paste a board, or upload a file that holds one."];
    case "tooLarge":
      return [`The file is too large: the limit is ${formatNumber(problem.megabytes)} MB.`];
    case "notText":
      return ["This is not a text file. Save the deal as plain text."];
    case "noDeal":
      return ["No deal starts here or below. Write cards such as 2H or 10S, with spaces between."];
    case "lineTooLong":
      return ["This line is too long. Put each deal on a line of its own."];
    case "noStock":
      return ["This board has no stock: add a line that starts “Stock:”."];
    case "noWaste":
      return ["This board has no waste card: add a line that starts “Waste:”."];
    case "eighthColumn":
      return ["This is an eighth column. If it is the stock or the waste, start it with “Stock:” or “Waste:”."];
    case "notACard":
      return [
        `“${problem.word}” is not a card. Write a rank and a suit, as in 2H or 10S.`,
        problem.mayHaveLostSymbol && "If it had a suit symbol, save the file as UTF-8.",
      ];
    case "repeatedCard": {
      const { card, firstLine } = problem;
      return [
        firstLine === null ? `${card} appears twice.` : `${card} appears twice, here and on line ${firstLine}.`,
        missing(problem.missing),
      ];
    }
    case "repeatedRank":
      return [`The board has ${cardCount(problem.count)} of rank ${problem.rank}, not 4.`, missing(problem.missing)];
    case "repeatedNumber": {
      const { kind, number } = problem;
      return [kind === "row" ? `Two rows are numbered ${number}.` : `Two columns are numbered ${number}.`];
    }
    case "wrongSize":
      return [
        `${pileName(problem.pile)} has ${cardCount(problem.count)}, not ${problem.size}.`,
        missing(problem.missing),
        problem.mayBeUnderWay && "This looks like a game under way: give the deal as it was before any move.",
      ];
    case "jsonTooLong":
      return ["This JSON is too long to be a deal."];
    case "jsonBrokenHere":
      return ["The JSON is cut short or malformed here."];
    case "jsonBrokenBelow":
      return ["The JSON that starts here is cut short or malformed."];
    case "jsonLacksKey":
      return [`The JSON has no “${problem.key}”.`];
    case "jsonBadColumns":
      return [`“${problem.key}” must be a list of ${problem.count} columns.`];
    case "jsonNotAList":
      return [`${pileName(problem.pile)} must be a list of cards.`];
    case "jsonNotACard":
      return [`${pileName(problem.pile)} holds something that is not a card in quotes.`];
  }
}

export function explainBoardFile({ line, problem }: BoardFileError): string {
  const explanation = sentencesFor(problem).filter(Boolean).join(" ");
  return line === null ? explanation : `Line ${line}: ${explanation}`;
}
