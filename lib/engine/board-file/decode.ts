import { BoardFileError } from "./error";

/** Room for 100,000 layouts. */
export const MAX_BOARD_FILE_BYTES = 16_000_000;

/** Refuses an oversized file, which callers can do before they read it. */
export function checkBoardFileSize(bytes: number): void {
  if (bytes <= MAX_BOARD_FILE_BYTES) return;
  throw new BoardFileError(null, { code: "tooLarge", megabytes: MAX_BOARD_FILE_BYTES / 1e6 });
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a byte-order mark, UTF-16 shows itself by the zero half of each ASCII character.
  const start = bytes.subarray(0, 200);
  const zeros = [0, 1].map((half) => start.filter((byte, index) => byte === 0 && index % 2 === half).length);
  if (Math.max(...zeros) <= start.length / 8) return "utf-8";
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

/** The file's lines, without terminal colours or invisible characters, and with full-width letters made plain. */
export function decodeLines(input: Uint8Array | string): string[] {
  checkBoardFileSize(input.length);
  const text = typeof input === "string" ? input : new TextDecoder(encodingOf(input)).decode(input);
  if (text.includes("\0")) throw new BoardFileError(null, { code: "notText" });
  return text
    .replace(/\x1b\[[\d;]*m/g, "")
    .replace(/[\p{Cf}\p{Variation_Selector}\x1a]/gu, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .split(/\r\r?\n|[\n\r\u0085\u2028\u2029]/)
    .map((line) => line.trim());
}
