export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Prints a figure beside its target, and makes the run fail if it misses. */
export function report(name: string, value: number, unit: string, target: { atMost: number } | { atLeast: number }) {
  const [holds, wanted] =
    "atMost" in target
      ? [value <= target.atMost, `at most ${target.atMost}`]
      : [value >= target.atLeast, `at least ${target.atLeast}`];
  console.log(
    `${name.padEnd(52)} ${`${Number(value.toPrecision(3))}${unit}`.padStart(9)}   ${wanted}${unit}${holds ? "" : "   MISSED"}`,
  );
  if (!holds) process.exitCode = 1;
}
