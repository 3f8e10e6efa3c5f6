import { COLUMN_COUNT, COLUMN_HEIGHT, type Layout, STOCK_SIZE } from "../layout";
import { joinPiles, type Pile, readCards } from "./cards";
import { BoardFileError } from "./error";

const COLUMNS_KEY = "tableau piles";
/** In characters. */
const LONGEST_DEAL = 100_000;
const JSON_START = /^(\{\s*("|$)|\[\s*(\{|$))/;

/** Where JSON begins, below any title, or -1 if the file is not JSON. */
export const jsonStart = (lines: readonly string[]): number => lines.findIndex((line) => JSON_START.test(line));

/** A string in the JSON text. `JSON.parse` forgets where each was, and errors need that. */
interface Token {
  text: string;
  line: number;
}

/** One JSON value: its text, and its strings in order. */
interface Source {
  text: string;
  line: number;
  strings: Token[];
}

/** Cuts out each outermost object, so that one deal, a list of them and one a line all read alike. */
function objectsIn(lines: readonly string[], start: number): Source[] {
  const sources: Source[] = [];
  let depth = 0;
  for (let index = start; index < lines.length; index++) {
    const line = index + 1;
    for (const [piece] of lines[index].matchAll(/"(?:[^"\\]|\\.){0,1000}"?|[{}]|[^{}"]+/g)) {
      if (piece === "{" && depth++ === 0) sources.push({ text: "", line, strings: [] });
      if (depth === 0) continue;
      const source = sources[sources.length - 1];
      source.text += piece;
      if (source.text.length > LONGEST_DEAL)
        throw new BoardFileError(source.line, "This JSON is too long to be a deal.");
      if (piece.startsWith('"')) source.strings.push({ text: piece.slice(1, -1), line });
      if (piece === "}") depth -= 1;
    }
    if (depth > 0) sources[sources.length - 1].text += "\n";
  }
  return sources;
}

function parse({ text, line }: Source): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Some engines say at which character they stopped.
    const position = /position (\d+)/.exec(String(error));
    if (!position) throw new BoardFileError(line, "The JSON that starts here is cut short or malformed.");
    const linesBefore = text.slice(0, Number(position[1])).trimEnd().split("\n").length - 1;
    throw new BoardFileError(line + linesBefore, "The JSON is cut short or malformed here.");
  }
}

function readDeal(source: Source): Layout {
  const deal = parse(source);
  const keyIndex = (key: string): number => source.strings.findIndex(({ text }) => text === key);
  const lineAt = (index: number): number => source.strings[index]?.line ?? source.line;
  let cursor = 0;

  function field(key: string): unknown {
    if (!(key in deal)) throw new BoardFileError(source.line, `The JSON has no "${key}".`);
    cursor = keyIndex(key);
    return deal[key];
  }

  function pile(name: string, size: number, value: unknown): Pile {
    const line = lineAt(cursor + 1);
    if (!Array.isArray(value)) throw new BoardFileError(lineAt(cursor), `${name} must be a list of cards.`);
    const cards = value.flatMap((entry: unknown) => {
      if (typeof entry === "string") return readCards([entry.trim()], lineAt(++cursor));
      throw new BoardFileError(lineAt(cursor), `${name} holds something that is not a card in quotes.`);
    });
    return { name, size, line, cards };
  }

  const piles = field(COLUMNS_KEY);
  if (!Array.isArray(piles) || piles.length !== COLUMN_COUNT) {
    throw new BoardFileError(lineAt(cursor), `"${COLUMNS_KEY}" must be a list of ${COLUMN_COUNT} columns.`);
  }
  const columns = piles.map((column: unknown, index) => pile(`Column ${index + 1}`, COLUMN_HEIGHT, column));
  const waste = pile("The hole", 1, [field("hole")].flat());
  const stock = pile("The stock", STOCK_SIZE, field("stock"));
  // Solvitaire draws the last card first.
  stock.cards.reverse();
  return joinPiles([...columns, waste, stock]);
}

/** Reads deals in Solvitaire's JSON. */
export const readSolvitaire = (lines: readonly string[], start: number): Layout[] =>
  objectsIn(lines, start).map(readDeal);
