import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { RULE_SETS, type Rules } from "../../engine/rules";
import { ruleName } from "../../messages/cards";
import { t } from "../../messages/t";
import { type Findings, isShare, type Measure, MEASURES, type Study } from "../../research/findings";
import type { Estimate } from "../../research/intervals";
import { causeOf } from "../../server/plumbing/setup-error";
import { BadInputError } from "../bad-input";
import { type DealRange, dealsOption, sizeOf } from "../deal-range";
import { runStudy } from "../run-study";

interface ResearchOptions {
  deals: DealRange;
  caddieDeals: number;
  threads: number;
  rules?: Rules;
  out?: string;
  json?: boolean;
}

const MAX_DEALS = 1_000_000_000;
const MAX_THREADS = 256;

const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

function formatEstimate(estimate: Estimate | null, asShare: boolean): string {
  if (estimate === null) return "too few deals";
  const shown = (value: number): string => (asShare ? `${(100 * value).toFixed(2)}%` : value.toFixed(2));
  return `${shown(estimate.value).padStart(7)}  (${shown(estimate.low)} to ${shown(estimate.high)})`;
}

function formatFindings(findings: Findings): string {
  const row = (name: string, figure: string): string => `  ${name.padEnd(36)}${figure}`;
  const measureRow = (measure: Measure): string => {
    const estimate = findings[measure];
    return row(
      t(`research.measures.${measure}`),
      formatEstimate(estimate, isShare(measure)) + (estimate ? ` over ${estimate.deals} deals` : ""),
    );
  };
  return [
    `${ruleName(findings.rules)} rules, with 95% intervals`,
    ...MEASURES.map(measureRow),
    ...findings.bestScores.map(({ score, share }) => row(`Best score ${score}`, formatEstimate(share, true))),
  ].join("\n");
}

async function write(path: string, text: string, flag: "a" | "w"): Promise<void> {
  await writeFile(path, text, { flag }).catch((error: unknown) => {
    throw new BadInputError(`Cannot write ${path}: ${causeOf(error)}`);
  });
}

async function research({ deals: range, rules, threads, out, json, ...options }: ResearchOptions): Promise<void> {
  const deals = sizeOf(range);
  if (deals > MAX_DEALS) throw new BadInputError(`A study takes at most ${MAX_DEALS} deals.`);
  const caddieDeals = Math.min(options.caddieDeals, deals);
  // Appending nothing shows a bad path now, rather than after the long run.
  if (out !== undefined) await write(out, "", "a");

  const findings = await runStudy({
    ruleSets: rules ? [rules] : RULE_SETS,
    first: range.first,
    deals,
    caddieDeals,
    threads,
  });
  console.log(
    json ? findings.map((found) => JSON.stringify(found)).join("\n") : findings.map(formatFindings).join("\n\n"),
  );
  if (out === undefined) return;

  const [firstDeal, lastDeal] = [String(range.first), String(range.last)];
  const command = `golf research --deals ${firstDeal}-${lastDeal} --caddie-deals ${caddieDeals}${rules ? ` --rules ${rules}` : ""} --out ${out}`;
  const study: Study = { command, firstDeal, lastDeal, deals, caddieDeals, findings };
  await write(out, `${JSON.stringify(study, null, 2)}\n`, "w");
}

export function addResearchCommand(program: Command): void {
  program
    .command("research")
    .description("measure how often numbered deals can be won, and are")
    .addOption(dealsOption().default({ first: 1n, last: 10_000n }, "1-10000"))
    .addOption(new Option("--rules <rules>", "one rule set instead of all three").choices(RULE_SETS))
    .option("--caddie-deals <count>", "how many of the deals the caddie plays", wholeNumber(0, MAX_DEALS), 1000)
    .option("--threads <count>", "worker threads", wholeNumber(1, MAX_THREADS), availableParallelism())
    .option("--out <file>", "also write the study as a JSON data file")
    .option("--json", "print one JSON object for each rule set")
    .action(research);
}
