import { DECK_SIZE } from "../card";
import { COLUMN_COUNT, COLUMN_HEIGHT, COLUMNS, layoutOf, STOCK_SIZE, WASTE_INDEX } from "../layout";
import { BoardFileError } from "./error";
import { type Line, linesOfCards } from "./lines";
import { refuseOtherGame } from "./other-games";
import { type FoundDeal, joinPiles, type Pile, readCards, type WrittenCard } from "./piles";

/** Solvitaire's printout, which this heading marks, lists the stock a card to a line with its first draw last. */
const SOLVITAIRE_HEADING = /^\W*--\W*hole\W+card\W*$/i;

/** A line of the tableau: a column, or a row across all seven. */
interface Strip {
  line: number;
  label: number | null;
  cards: WrittenCard[];
}

/** Among ranks, an unpunctuated number looks like a card. It is a label if each line has one too many, counting up. */
function withBareLabels(strips: Strip[]): Strip[] {
  const isLabelled = strips.every(
    ({ cards }, index) => cards.length === COLUMN_HEIGHT + 1 && cards[0].text === String(index + 1),
  );
  return isLabelled ? strips.map((strip) => ({ ...strip, cards: strip.cards.slice(1) })) : strips;
}

/** Strips that all have numbers go by them, from 0 or from 1, whatever order they were written in. */
function inOrder(strips: Strip[], kind: "column" | "row"): Strip[] {
  if (strips.some(({ label }) => label === null)) return strips;
  const sorted = strips.toSorted((a, b) => Number(a.label) - Number(b.label));
  const repeat = sorted.find(({ label }, index) => label === sorted[index - 1]?.label);
  if (repeat) throw new BoardFileError(repeat.line, { code: "repeatedNumber", kind, number: Number(repeat.label) });
  return sorted;
}

/** The piles of a board, as its lines arrive. */
class Board {
  private stock: Pile | null = null;
  private waste: Pile | null = null;
  private readonly strips: Strip[] = [];
  /** The stock or the waste, while the next line may carry it on. */
  private open: Pile | null = null;
  /** The last line that carried the stock on, if it is as long as a column and so may be the first of those. */
  private doubtful: Strip | null = null;
  private isSolvitaires = false;

  constructor(private readonly firstLine: number) {}

  private get isInRows(): boolean {
    const { strips } = this;
    const rows = strips.filter(({ cards }) => cards.length === COLUMN_COUNT).length;
    return strips.length <= COLUMN_HEIGHT && rows * 2 > strips.length;
  }

  private get hasSuits(): boolean {
    return [this.stock, this.waste, ...this.strips].some((pile) => pile?.cards.some(({ face }) => face.suit !== null));
  }

  get isComplete(): boolean {
    const hasTableau = this.strips.length === (this.isInRows ? COLUMN_HEIGHT : COLUMN_COUNT);
    return this.stock !== null && this.waste !== null && hasTableau && this.open === null;
  }

  add({ kind, number: line, text, words, label }: Line): void {
    const cards = readCards(words, line);
    const { open } = this;
    // Among cards with suits, a stray number must not fill a gap.
    if (kind === "few" && cards[0].face.suit === null && this.hasSuits) return;
    if (kind === "stock" || kind === "waste") {
      // A second stock or waste begins the next board, so this one is unfinished and will say how.
      if (this[kind] !== null) this.toDeal();
      this.open = this[kind] = { name: { kind }, size: kind === "stock" ? STOCK_SIZE : 1, line, cards };
      this.isSolvitaires ||= SOLVITAIRE_HEADING.test(text);
    } else if (open?.cards.length === 0 || (open && label === null && open.cards.length + cards.length <= open.size)) {
      if (open === this.stock && open.cards.length > 0)
        this.doubtful = cards.length === COLUMN_HEIGHT ? { line, label, cards } : null;
      open.cards.push(...cards);
    } else if (kind === "cards") {
      // A stock that is last and short is the fault to name, and not the next board's first line.
      if (open && this.stock && this.waste && this.strips.length === COLUMN_COUNT) this.toDeal();
      this.strips.push({ line, label, cards });
      if (this.strips.length > COLUMN_COUNT) {
        refuseOtherGame(
          this.firstLine,
          this.strips.map((strip) => strip.cards.length),
        );
        throw new BoardFileError(line, { code: "eighthColumn" });
      }
      this.open = null;
    }
    if (this.open && this.open.cards.length >= this.open.size) this.open = null;
  }

  /** The stock in draw order. A short one may have taken the first column for more of its own, and gives it back. */
  private settledStock(stock: Pile): Pile {
    if (this.doubtful && this.strips.length === COLUMN_COUNT - 1) {
      this.strips.unshift(this.doubtful);
      return { ...stock, cards: stock.cards.slice(0, -COLUMN_HEIGHT) };
    }
    const isListed = new Set(stock.cards.map(({ line }) => line)).size === STOCK_SIZE;
    return this.isSolvitaires && isListed ? { ...stock, cards: stock.cards.toReversed() } : stock;
  }

  toDeal(): FoundDeal {
    if (this.stock === null) throw new BoardFileError(this.firstLine, { code: "noStock" });
    if (this.waste === null) throw new BoardFileError(this.firstLine, { code: "noWaste" });
    const stock = this.settledStock(this.stock);
    const [kind, count, size] = this.isInRows
      ? (["row", COLUMN_HEIGHT, COLUMN_COUNT] as const)
      : (["column", COLUMN_COUNT, COLUMN_HEIGHT] as const);
    const strips = inOrder(withBareLabels(this.strips), kind);
    // An empty pile stands for the absent ones, so that the error names their cards.
    const absent = strips.length < count ? [{ line: (strips.at(-1) ?? stock).line, cards: [] }] : [];
    const tableau = [...strips, ...absent].map(({ line, cards }, index): Pile => {
      return { name: { kind, number: index + 1 }, size, line, cards };
    });
    const deal = joinPiles([...tableau, this.waste, stock]);
    if (kind === "column") return deal;
    const columns = COLUMNS.flatMap((column) => strips.map((_, row) => deal.layout[row * COLUMN_COUNT + column]));
    return { ...deal, layout: layoutOf([...columns, ...deal.layout.slice(WASTE_INDEX)]) };
  }
}

/** Reads layouts, one a line, and boards as people and other programs write them. */
export function readText(texts: readonly string[]): FoundDeal[] {
  const deals: FoundDeal[] = [];
  let board: Board | null = null;
  for (const line of linesOfCards(texts)) {
    if (line.kind === "layout") {
      const cards = readCards(line.words, line.number);
      if (board !== null) deals.push(board.toDeal());
      deals.push(joinPiles([{ name: { kind: "layout" }, size: DECK_SIZE, line: line.number, cards }]));
      board = null;
    } else if (board !== null || line.kind !== "few") {
      board ??= new Board(line.number);
      board.add(line);
      if (!board.isComplete) continue;
      deals.push(board.toDeal());
      board = null;
    }
  }
  if (board !== null) deals.push(board.toDeal());
  return deals;
}
