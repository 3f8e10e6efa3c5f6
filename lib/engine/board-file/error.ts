/** A board file that cannot be read. The message starts with the line, when one is to blame. */
export class BoardFileError extends Error {
  override name = "BoardFileError";

  constructor(
    readonly line: number | null,
    cause: string,
  ) {
    super(line === null ? cause : `Line ${line}: ${cause}`);
  }
}

/** Someone else's text, made short and safe to show in a message. */
export const quoted = (text: string): string =>
  JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}…` : text).replace(/\p{C}/gu, "\uFFFD");

export const countOfCards = (count: number): string => `${count} ${count === 1 ? "card" : "cards"}`;
