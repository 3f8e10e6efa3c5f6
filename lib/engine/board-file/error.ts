export type PileName = { kind: "column" | "row"; number: number } | { kind: "stock" | "waste" | "hole" | "layout" };

/**
 * Why a board file cannot be read. Cards are codes such as `2H`, or ranks such as `2` where the board gives no suits.
 * A `word` is the file's own text, made short and safe to show.
 */
export type BoardProblem =
  | { code: "empty" | "notText" | "noDeal" | "lineTooLong" | "noStock" | "noWaste" | "eighthColumn" }
  | { code: "otherGame"; game: string }
  | { code: "tooLarge"; megabytes: number }
  | { code: "notACard"; word: string; mayHaveLostSymbol: boolean }
  | { code: "repeatedCard"; card: string; firstLine: number | null; missing: string[] }
  | { code: "repeatedRank"; rank: string; count: number; missing: string[] }
  | { code: "repeatedNumber"; kind: "column" | "row"; number: number }
  | { code: "wrongSize"; pile: PileName; count: number; size: number; missing: string[]; mayBeUnderWay: boolean }
  | { code: "jsonTooLong" | "jsonBrokenHere" | "jsonBrokenBelow" }
  | { code: "jsonLacksKey"; key: string }
  | { code: "jsonBadColumns"; key: string; count: number }
  | { code: "jsonNotAList" | "jsonNotACard"; pile: PileName };

/** A board file that cannot be read. `line` counts from 1, and is null when no one line is to blame. */
export class BoardFileError extends Error {
  override name = "BoardFileError";

  constructor(
    readonly line: number | null,
    readonly problem: BoardProblem,
  ) {
    super(JSON.stringify({ line, ...problem }));
  }
}

const LONGEST_WORD = 24;

export function notACard(line: number, text: string): BoardFileError {
  const word = (text.length > LONGEST_WORD ? `${text.slice(0, LONGEST_WORD)}…` : text).replace(/\p{C}/gu, "\uFFFD");
  return new BoardFileError(line, { code: "notACard", word, mayHaveLostSymbol: /[?\uFFFD]/.test(text) });
}
