import type { Command } from "commander";
import type { PoolCheck } from "../../api/admin";
import type { Rules } from "../../engine/rules";
import { ruleName } from "../../messages/cards";
import { plural } from "../../messages/english";
import { rulesOption } from "../rules-option";
import { withDatabase } from "../with-database";

interface Findings extends Pick<PoolCheck, "faults"> {
  deals: number;
  beginnerDeals: number;
}

async function checkPool(rules: Rules): Promise<Findings> {
  const { COMMAND_LINE } = await import("../../server/features/audit/audit");
  const { checkStretch } = await import("../../server/features/deals/check-pool");
  const { startSolver } = await import("../../server/features/solving/solver");
  const solver = startSolver();
  return withDatabase(async (db) => {
    const findings: Findings = { deals: 0, beginnerDeals: 0, faults: [] };
    for (const beginner of [false, true]) {
      for (let from: number | null = 0; from !== null;) {
        const check: PoolCheck = await checkStretch({ db, solver }, COMMAND_LINE, { rules, from, beginner });
        findings[beginner ? "beginnerDeals" : "deals"] += check.checked;
        findings.faults.push(...check.faults);
        from = check.next;
      }
    }
    return findings;
  }).finally(() => solver.close());
}

async function verifyPool({ rules, json }: { rules: Rules; json?: boolean }): Promise<void> {
  const findings = await checkPool(rules);
  const { deals, beginnerDeals, faults } = findings;
  if (faults.length > 0) process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ rules, ...findings }));
  for (const { number, problem } of faults) console.log(`Deal ${number}: ${problem}.`);
  const found = plural(faults.length, { one: "# fault", other: "# faults" });
  console.log(
    `Solved the ${ruleName(rules)} pool's ${deals} deals and ${beginnerDeals} for beginners again: ${found}.`,
  );
}

export function addVerifyPoolCommand(program: Command): void {
  program
    .command("verify-pool")
    .description("solve a pool and its beginner deals again, and list any that are not as stored")
    .addOption(rulesOption())
    .option("--json", "print the result as JSON")
    .action(verifyPool);
}
