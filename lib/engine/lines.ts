export const MAX_LINES_PER_GAME = 32;

// Compared as a slice, which V8 does many times faster than `startsWith` over a long line.
const begins = (held: string | undefined, line: string): boolean => held?.slice(0, line.length) === line;

/**
 * The one merge rule for saves: the union, less each line that is a prefix of another.
 * The result is sorted, so neither order nor repetition of the inputs can show in it.
 */
export function mergeLines(...sets: (readonly string[])[]): string[] {
  const sorted = sets.flat().sort();
  // In sorted order, a line's extensions come directly after it.
  return sorted.filter((line, index) => !begins(sorted[index + 1], line));
}

/** Whether `lines` already holds every move of `line`. */
export const covers = (lines: readonly string[], line: string): boolean => lines.some((held) => begins(held, line));
