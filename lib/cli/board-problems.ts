import type { BoardFileError, BoardProblem, PileName } from "../engine/board-file";

const nameOf = (pile: PileName): string =>
  "number" in pile ? `${pile.kind === "row" ? "Row" : "Column"} ${pile.number}` : `The ${pile.kind}`;

const missing = (cards: readonly string[]): string =>
  cards.length === 0 ? "" : ` ${cards.join(", ")} ${cards.length === 1 ? "is" : "are"} missing.`;

function explain(problem: BoardProblem): string {
  switch (problem.code) {
    case "empty":
      return "The file is empty.";
    case "tooLarge":
      return `The file is too large: the limit is ${problem.megabytes} MB.`;
    case "notText":
      return "This is not a text file. Save the deal as plain text.";
    case "noDeal":
      return "No deal starts here or below. Expected cards such as 2H or 10S, with spaces between.";
    case "lineTooLong":
      return "This line is too long. Put each deal on a line of its own.";
    case "noStock":
      return 'This board has no stock: add a line that starts "Talon:".';
    case "noWaste":
      return 'This board has no waste card: add a line that starts "Foundations:".';
    case "eighthColumn":
      return 'This is an eighth column. If it is the stock or the waste, start it with "Talon:" or "Foundations:".';
    case "notACard": {
      const advice = problem.mayHaveLostSymbol ? " If it had a suit symbol, save the file as UTF-8." : "";
      return `${JSON.stringify(problem.word)} is not a card. Write a rank and a suit, as in 2H or 10S.${advice}`;
    }
    case "repeatedCard": {
      const where = problem.firstLine === null ? "" : `, here and on line ${problem.firstLine}`;
      return `${problem.card} appears twice${where}.${missing(problem.missing)}`;
    }
    case "repeatedRank":
      return `The board has ${problem.count} cards of rank ${problem.rank}, not 4.${missing(problem.missing)}`;
    case "repeatedNumber":
      return `Two ${problem.kind}s are numbered ${problem.number}.`;
    case "wrongSize": {
      const { pile, count, size, mayBeUnderWay } = problem;
      const advice = mayBeUnderWay ? " This looks like a game under way: give the deal as it was before any move." : "";
      const held = `${count} ${count === 1 ? "card" : "cards"}`;
      return `${nameOf(pile)} has ${held}, not ${size}.${missing(problem.missing)}${advice}`;
    }
    case "jsonTooLong":
      return "This JSON is too long to be a deal.";
    case "jsonBrokenHere":
      return "The JSON is cut short or malformed here.";
    case "jsonBrokenBelow":
      return "The JSON that starts here is cut short or malformed.";
    case "jsonLacksKey":
      return `The JSON has no "${problem.key}".`;
    case "jsonBadColumns":
      return `"${problem.key}" must be a list of ${problem.count} columns.`;
    case "jsonNotAList":
      return `${nameOf(problem.pile)} must be a list of cards.`;
    case "jsonNotACard":
      return `${nameOf(problem.pile)} holds something that is not a card in quotes.`;
  }
}

/** The command line's words for a refused file. Programs may match them, so they do not follow the site's. */
export const explainBoardError = ({ line, problem }: BoardFileError): string =>
  line === null ? explain(problem) : `Line ${line}: ${explain(problem)}`;
