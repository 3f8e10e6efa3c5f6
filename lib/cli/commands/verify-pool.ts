import type { Command } from "commander";
import type { PoolCheck } from "../../api/admin";
import { type Level, LEVELS } from "../../engine/deal";
import type { Rules } from "../../engine/rules";
import { ruleName } from "../../messages/cards";
import { plural } from "../../messages/english";
import { rulesOption } from "../rules-option";
import { withDatabase } from "../with-database";

interface Findings extends Pick<PoolCheck, "faults"> {
  deals: number;
  levels: Record<Level, number>;
}

async function checkPool(rules: Rules): Promise<Findings> {
  const { COMMAND_LINE } = await import("../../server/features/audit/audit");
  const { checkStretch } = await import("../../server/features/deals/check-pool");
  const { startSolver } = await import("../../server/features/solving/solver");
  const solver = startSolver();
  return withDatabase(async (db) => {
    const findings: Findings = { deals: 0, levels: { beginner: 0, easy: 0, medium: 0, hard: 0 }, faults: [] };
    for (const level of [undefined, ...LEVELS]) {
      for (let from: number | null = 0; from !== null;) {
        const check: PoolCheck = await checkStretch({ db, solver }, COMMAND_LINE, { rules, from, level });
        if (level) findings.levels[level] += check.checked;
        else findings.deals += check.checked;
        findings.faults.push(...check.faults);
        from = check.next;
      }
    }
    return findings;
  }).finally(() => solver.close());
}

async function verifyPool({ rules, json }: { rules: Rules; json?: boolean }): Promise<void> {
  const findings = await checkPool(rules);
  const { deals, levels, faults } = findings;
  if (faults.length > 0) process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ rules, ...findings, beginnerDeals: levels.beginner }));
  for (const { number, problem } of faults) console.log(`Deal ${number}: ${problem}.`);
  const built = LEVELS.reduce((sum, level) => sum + levels[level], 0);
  const found = plural(faults.length, { one: "# fault", other: "# faults" });
  console.log(`Solved the ${ruleName(rules)} pool's ${deals} shuffles and ${built} built deals again: ${found}.`);
}

export function addVerifyPoolCommand(program: Command): void {
  program
    .command("verify-pool")
    .description("solve a pool's shuffles and built deals again, and list any that are not as stored")
    .addOption(rulesOption())
    .option("--json", "print the result as JSON")
    .action(verifyPool);
}
