export const MAX_LINES_PER_GAME = 32;

/**
 * The one merge rule for saves: the union, less each line that is a prefix of another.
 * The result is sorted, so neither order nor repetition of the inputs can show in it.
 */
export function mergeLines(...sets: (readonly string[])[]): string[] {
  const sorted = sets.flat().sort();
  // In sorted order, a line's extensions come directly after it.
  return sorted.filter((line, index) => !sorted[index + 1]?.startsWith(line));
}

/** Whether `lines` already holds every move of `line`. */
export const covers = (lines: readonly string[], line: string): boolean => lines.some((held) => held.startsWith(line));
