import { BoardFileError, readBoardFile } from "@/lib/engine/board-file";

export function refusalOf(file: string | Uint8Array): BoardFileError {
  try {
    readBoardFile(file);
  } catch (error) {
    if (error instanceof BoardFileError) return error;
    throw error;
  }
  throw new Error("The file was read, not refused.");
}
