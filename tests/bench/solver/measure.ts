import { cpus } from "node:os";
import { dealLayout } from "@/lib/engine/deal-number";

export const machine = `${cpus()[0].model.trim()}, Node ${process.versions.node}, one core`;

export const numberedLayouts = (first: number, count: number) =>
  Array.from({ length: count }, (_, index) => dealLayout(BigInt(first + index)));

/** Runs some work and gives its CPU time, which a busy machine disturbs less than it does the clock. */
export function timed<Result>(work: () => Result) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => sum(values) / values.length;
export const rounded = (value: number) => Number(value.toPrecision(3));

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** Prints a figure beside its target, and makes the benchmark fail if it is missed. */
export function target(claim: string, met: boolean) {
  console.log(`${met ? "met   " : "MISSED"}  ${claim}`);
  if (!met) process.exitCode = 1;
}

export const atMost = (name: string, value: number, unit: string, limit: number) =>
  target(`${name}: ${rounded(value)}${unit} (at most ${limit}${unit})`, value <= limit);
