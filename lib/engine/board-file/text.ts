import { DECK_SIZE } from "../card";
import { COLUMN_COUNT, COLUMN_HEIGHT, type Layout, STOCK_SIZE } from "../layout";
import { cardFrom, joinPiles, type Pile, readCards, wordsIn } from "./cards";
import { BoardFileError } from "./error";

const STOCK_LABEL = /^(talon|stock|deck)$/i;
const WASTE_LABEL = /^(foundations?|waste|hole)$/i;
const COLUMN_LABEL = /^(?:column|col|pile|tableau|stack|c|t)?#?(\d*)$/i;
const COMMENT = /^(#(?!\d)|\/\/)/;
/** An unlabelled line with more cards than any pile holds is meant as a whole layout. */
const LONGEST_PILE = STOCK_SIZE + 1;
/** In characters. */
const LONGEST_LINE = 10_000;

/** The piles of a board, as its lines arrive. */
class Board {
  stock: Pile | null = null;
  waste: Pile | null = null;
  readonly columns: { pile: Pile; label: number | null }[] = [];

  constructor(private readonly firstLine: number) {}

  get isComplete(): boolean {
    return this.stock !== null && this.waste !== null && this.columns.length === COLUMN_COUNT;
  }

  /** Columns that all have numbers go by them, from 0 or from 1, whatever order they were written in. */
  private orderedColumns(): Pile[] {
    if (this.columns.some(({ label }) => label === null)) return this.columns.map(({ pile }) => pile);
    const sorted = this.columns.toSorted((a, b) => Number(a.label) - Number(b.label));
    const repeat = sorted.find(({ label }, index) => label === sorted[index - 1]?.label);
    if (repeat) throw new BoardFileError(repeat.pile.line, `Two columns are numbered ${repeat.label}.`);
    return sorted.map(({ pile }) => pile);
  }

  toLayout(): Layout {
    const { stock, waste, firstLine } = this;
    if (stock === null)
      throw new BoardFileError(firstLine, 'This board has no stock: add a line that starts "Talon:".');
    if (waste === null)
      throw new BoardFileError(firstLine, 'This board has no waste card: add a line that starts "Foundations:".');
    const columns = this.orderedColumns().map((pile, index) => ({ ...pile, name: `Column ${index + 1}` }));
    if (columns.length === COLUMN_HEIGHT && columns.every(({ cards }) => cards.length === COLUMN_COUNT)) {
      throw new BoardFileError(
        columns[0].line,
        "These are 5 rows of 7 cards. Write each column on a line of its own, buried card first.",
      );
    }
    // An empty pile stands for the absent columns, so that the error names their cards.
    const absent = {
      name: `Column ${columns.length + 1}`,
      size: COLUMN_HEIGHT,
      line: (columns.at(-1) ?? stock).line,
      cards: [],
    };
    return joinPiles([...columns, ...(columns.length < COLUMN_COUNT ? [absent] : []), waste, stock]);
  }
}

type Line =
  { kind: "stock" | "waste" | "layout"; words: string[] } | { kind: "column"; words: string[]; label: number | null };

const countCards = (words: readonly string[]): number => words.filter((word) => cardFrom(word) !== null).length;

/** What a line holds, or null for a title, a comment or a mark such as `[START BOARD]`. */
function classify(text: string): Line | null {
  if (COMMENT.test(text)) return null;
  const words = wordsIn(text);
  if (words.length === 0) return null;
  const cards = countCards(words);
  // "Hole 3" and "Stock market club" are titles, but a heading's cards may be mistyped or on the next line.
  const held = words.slice(1);
  if (cards > 0 || held.every((word) => word.length <= 3 && !/^\d+$/.test(word))) {
    if (STOCK_LABEL.test(words[0])) return { kind: "stock", words: held };
    if (WASTE_LABEL.test(words[0])) return { kind: "waste", words: held };
  }

  let label: number | null = null;
  let labelWords = 0;
  for (
    let match;
    labelWords < 2 && label === null && (match = COLUMN_LABEL.exec(words[labelWords] ?? "?"));
    labelWords++
  ) {
    if (match[1] !== "") label = Number(match[1]);
  }
  const rest = words.slice(labelWords);
  // A title may name a card or two, but it is mostly other words.
  if (cards === 0 || (cards < 3 && cards * 2 < rest.length)) return null;
  return cards > LONGEST_PILE ? { kind: "layout", words: rest } : { kind: "column", words: rest, label };
}

/** Reads layouts, one a line, and boards in the text form of PySolFC, KPatience and black-hole-solver. */
export function readText(lines: readonly string[]): Layout[] {
  const layouts: Layout[] = [];
  let board: Board | null = null;
  /** A heading that stood alone, whose cards are on the next line. */
  let awaited: Pile | null = null;

  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    if (text.length > LONGEST_LINE)
      throw new BoardFileError(line, "This line is too long. Put each deal on a line of its own.");
    const parsed = classify(text);
    if (parsed === null) continue;
    const cards = readCards(parsed.words, line);

    if (parsed.kind === "layout") {
      if (board !== null) layouts.push(board.toLayout());
      layouts.push(joinPiles([{ name: "The layout", size: DECK_SIZE, line, cards }]));
      board = awaited = null;
      continue;
    }

    board ??= new Board(line);
    if (parsed.kind === "column" && awaited !== null) {
      awaited.cards = cards;
      awaited = null;
    } else if (parsed.kind === "column") {
      if (board.columns.length === COLUMN_COUNT)
        throw new BoardFileError(
          line,
          'This is an eighth column. If it is the stock or the waste, start it with "Talon:" or "Foundations:".',
        );
      board.columns.push({ pile: { name: "The column", size: COLUMN_HEIGHT, line, cards }, label: parsed.label });
    } else {
      // A second stock or waste begins the next board, so this one is unfinished and will say how.
      if (board[parsed.kind] !== null) board.toLayout();
      const pile = { name: `The ${parsed.kind}`, size: parsed.kind === "stock" ? STOCK_SIZE : 1, line, cards };
      board[parsed.kind] = pile;
      awaited = cards.length === 0 ? pile : null;
    }
    if (board.isComplete && awaited === null) {
      layouts.push(board.toLayout());
      board = null;
    }
  }
  if (board !== null) layouts.push(board.toLayout());
  return layouts;
}
