import { createReadStream } from "node:fs";
import { BoardFileError, checkBoardFileSize, readBoardFile } from "../engine/board-file";
import { dealLayout } from "../engine/deal-number";
import type { Layout } from "../engine/layout";
import { explainBoardFile } from "../messages/solve";
import { BadInputError } from "./bad-input";
import { type DealRange, sizeOf } from "./deal-range";

export interface InputDeal {
  /** What to call it in a line of results. */
  name: string;
  number: string | null;
  layout: Layout;
}

export interface DealInput {
  count: number;
  deals: Iterable<InputDeal>;
}

const STANDARD_INPUT = "-";
const READ_FAILURES: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "Permission to read it is denied.",
};

/** Stops reading as soon as the input is too large, so that an endless pipe is refused too. */
async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
    checkBoardFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function dealsInFile(path: string): Promise<InputDeal[]> {
  const name = path === STANDARD_INPUT ? "standard input" : path;
  try {
    return readBoardFile(await readBytes(path)).map((layout, index, { length }) => ({
      name: length === 1 ? name : `${name} #${index + 1}`,
      number: null,
      layout,
    }));
  } catch (error) {
    if (error instanceof BoardFileError) throw new BadInputError(`${name}: ${explainBoardFile(error)}`);
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (code === undefined || syscall === undefined) throw error;
    const advice = code === "ENOENT" && /^\d+(-\d+)?$/.test(path) ? ` For numbered deals, use --deals ${path}.` : "";
    throw new BadInputError(`${name}: ${READ_FAILURES[code] ?? message}${advice}`);
  }
}

function* numberedDeals({ first, last }: DealRange): Iterable<InputDeal> {
  for (let number = first; number <= last; number++) {
    yield { name: `Deal ${number}`, number: String(number), layout: dealLayout(number) };
  }
}

/** The deals that a command was given. Every file is checked before the first deal is handed over. */
export async function readDeals(files: string[], range: DealRange | undefined): Promise<DealInput> {
  if (range && files.length > 0) throw new BadInputError("Give either files or --deals, not both.");
  if (range) return { count: sizeOf(range), deals: numberedDeals(range) };
  if (files.length === 0 && process.stdin.isTTY) {
    throw new BadInputError("Name a board file, - for standard input, or numbered deals as in --deals 1-1000.");
  }
  const perFile: InputDeal[][] = [];
  for (const path of files.length > 0 ? files : [STANDARD_INPUT]) perFile.push(await dealsInFile(path));
  const deals = perFile.flat();
  return { count: deals.length, deals };
}
