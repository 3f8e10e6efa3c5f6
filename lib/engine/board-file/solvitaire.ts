import { COLUMN_COUNT, COLUMN_HEIGHT, STOCK_SIZE } from "../layout";
import { BoardFileError, type PileName } from "./error";
import { refuseOtherGame } from "./other-games";
import { type FoundDeal, joinPiles, type Pile, readCards } from "./piles";
import { wordOf } from "./spellings";

const COLUMNS_KEY = "tableau piles";
/** In characters. */
const LONGEST_DEAL = 100_000;
const JSON_START = /^(\{\s*("|$)|\[\s*(\{|$))/;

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
function cutOutObjects(lines: readonly string[]): { sources: Source[]; rest: string[] } {
  const sources: Source[] = [];
  const rest = [...lines];
  const start = lines.findIndex((line) => JSON_START.test(line));
  let depth = 0;
  for (let index = start; start >= 0 && index < lines.length; index++) {
    const line = index + 1;
    rest[index] = "";
    for (const [piece] of lines[index].matchAll(/"(?:[^"\\]|\\.){0,1000}"?|[{}]|[^{}"]+/g)) {
      if (piece === "{" && depth++ === 0) sources.push({ text: "", line, strings: [] });
      if (depth === 0) {
        // The commas of a long list would add up to a line that is too long.
        if (!/^[\s,]*$/.test(piece)) rest[index] += piece;
        continue;
      }
      const source = sources[sources.length - 1];
      source.text += piece;
      if (source.text.length > LONGEST_DEAL) throw new BoardFileError(source.line, { code: "jsonTooLong" });
      if (piece.startsWith('"')) source.strings.push({ text: piece.slice(1, -1), line });
      if (piece === "}") depth -= 1;
    }
    if (depth > 0) sources[sources.length - 1].text += "\n";
  }
  return { sources, rest };
}

function parse({ text, line }: Source): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Some engines say at which character they stopped.
    const position = /position (\d+)/.exec(String(error));
    if (!position) throw new BoardFileError(line, { code: "jsonBrokenBelow" });
    const linesBefore = text.slice(0, Number(position[1])).trimEnd().split("\n").length - 1;
    throw new BoardFileError(line + linesBefore, { code: "jsonBrokenHere" });
  }
}

function readDeal(source: Source): FoundDeal {
  const deal = parse(source);
  const keyIndex = (key: string): number => source.strings.findIndex(({ text }) => text.toLowerCase() === key);
  const lineAt = (index: number): number => source.strings[index]?.line ?? source.line;
  let cursor = 0;

  function field(key: string): unknown {
    const written = key in deal ? key : Object.keys(deal).find((name) => name.toLowerCase() === key);
    if (written === undefined) throw new BoardFileError(source.line, { code: "jsonLacksKey", key });
    cursor = keyIndex(key);
    return deal[written];
  }

  function pile(name: PileName, size: number, value: unknown): Pile {
    const line = lineAt(cursor + 1);
    if (!Array.isArray(value)) throw new BoardFileError(lineAt(cursor), { code: "jsonNotAList", pile: name });
    const cards = value.flatMap((entry: unknown) => {
      if (typeof entry === "string") return readCards([wordOf(entry.trim())], lineAt(++cursor));
      throw new BoardFileError(lineAt(cursor), { code: "jsonNotACard", pile: name });
    });
    return { name, size, line, cards };
  }

  const piles = field(COLUMNS_KEY);
  if (Array.isArray(piles) && piles.every(Array.isArray))
    refuseOtherGame(
      source.line,
      piles.map(({ length }) => length),
    );
  if (!Array.isArray(piles) || piles.length !== COLUMN_COUNT) {
    throw new BoardFileError(lineAt(cursor), { code: "jsonBadColumns", key: COLUMNS_KEY, count: COLUMN_COUNT });
  }
  const columns = piles.map((column: unknown, index) =>
    pile({ kind: "column", number: index + 1 }, COLUMN_HEIGHT, column),
  );
  const waste = pile({ kind: "hole" }, 1, [field("hole")].flat());
  const stock = pile({ kind: "stock" }, STOCK_SIZE, field("stock"));
  // Solvitaire draws the last card first.
  stock.cards.reverse();
  return joinPiles([...columns, waste, stock]);
}

/** Reads the deals in Solvitaire's JSON, and gives back the lines with the JSON taken out. */
export function readSolvitaire(lines: readonly string[]): { deals: FoundDeal[]; rest: string[] } {
  const { sources, rest } = cutOutObjects(lines);
  return { deals: sources.map(readDeal), rest };
}
