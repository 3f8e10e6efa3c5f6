// The solver's page: places in a deal, and what is wrong with a board file.
import type { BoardFileError, BoardProblem, PileName } from "../engine/board-file";
import { COLUMN_HEIGHT, WASTE_INDEX } from "../engine/layout";
import { sentences, withCommas } from "./formats";
import { t } from "./t";

/** The `{place}` of other sentences: "column 2, card 5". */
export function placeName(slot: number): string {
  if (slot === WASTE_INDEX) return t("picker.places.waste");
  if (slot > WASTE_INDEX) return t("picker.places.stock", { draw: slot - WASTE_INDEX });
  return t("picker.places.column", { column: Math.floor(slot / COLUMN_HEIGHT) + 1, row: (slot % COLUMN_HEIGHT) + 1 });
}

const pileName = (pile: PileName): string =>
  "number" in pile ? t(`boardFile.piles.${pile.kind}`, pile) : t(`boardFile.piles.${pile.kind}`);

const missing = (cards: readonly string[]): string | false =>
  cards.length > 0 && t("boardFile.missing", { cards: withCommas(cards), count: cards.length });

function explainProblem(problem: BoardProblem): string {
  switch (problem.code) {
    case "tooLarge":
      return t("boardFile.tooLarge", problem);
    case "otherGame":
      return t("boardFile.otherGame", problem);
    case "notACard": {
      // Escaped, since a terminal would obey a control character.
      const word = JSON.stringify(problem.word).slice(1, -1);
      return sentences(t("boardFile.notACard", { word }), problem.mayHaveLostSymbol && t("boardFile.lostSymbol"));
    }
    case "repeatedCard": {
      const { card, firstLine: line } = problem;
      return sentences(
        line === null ? t("boardFile.repeatedCard", { card }) : t("boardFile.repeatedFrom", { card, line }),
        missing(problem.missing),
      );
    }
    case "repeatedRank":
      return sentences(t("boardFile.repeatedRank", problem), missing(problem.missing));
    case "repeatedNumber":
      return t(problem.kind === "row" ? "boardFile.repeatedRow" : "boardFile.repeatedColumn", problem);
    case "wrongSize":
      return sentences(
        t("boardFile.wrongSize", { ...problem, pile: pileName(problem.pile) }),
        missing(problem.missing),
        problem.mayBeUnderWay && t("boardFile.underWay"),
      );
    case "jsonLacksKey":
      return t("boardFile.jsonLacksKey", problem);
    case "jsonBadColumns":
      return t("boardFile.jsonBadColumns", problem);
    case "jsonNotAList":
    case "jsonNotACard":
      return t(`boardFile.${problem.code}`, { pile: pileName(problem.pile) });
    default:
      return t(`boardFile.${problem.code}`);
  }
}

export const explainBoardFile = ({ line, problem }: BoardFileError): string =>
  line === null ? explainProblem(problem) : t("boardFile.atLine", { line, problem: explainProblem(problem) });
