import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { BoardFileError } from "./error";

/** Room for 100,000 layouts. */
export const MAX_BOARD_FILE_BYTES = 16_000_000;

/** Refuses an oversized file, which callers can do before they read it. */
export function checkBoardFileSize(bytes: number): void {
  if (bytes <= MAX_BOARD_FILE_BYTES) return;
  throw new BoardFileError(null, { code: "tooLarge", megabytes: MAX_BOARD_FILE_BYTES / 1e6 });
}

/** The file's lines, without terminal colours or invisible characters, and with full-width letters made plain. */
export function decodeLines(input: Uint8Array | string): string[] {
  checkBoardFileSize(input.length);
  // The Encoding Standard's "decode": UTF-8, unless a byte-order mark says UTF-16.
  const text = typeof input === "string" ? input : legacyHookDecode(input);
  if (text.includes("\0")) throw new BoardFileError(null, { code: "notText" });
  return text
    .replace(/\x1b\[[\d;]*m/g, "")
    .replace(/[\p{Cf}\p{Variation_Selector}\x1a]/gu, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .split(/\r\r?\n|[\n\r\u0085\u2028\u2029]/)
    .map((line) => line.trim());
}
