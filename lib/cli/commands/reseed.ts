import { type Command, InvalidArgumentError } from "commander";
import { DEFAULT_POOL_SIZE, MAX_POOL_SIZE, MIN_POOL_SIZE } from "../../api/limits";
import { type Rules } from "../../engine/rules";
import { ruleName } from "../../messages/cards";
import { rulesOption } from "../rules-option";
import { withDatabase } from "../with-database";

function parseSize(text: string): number {
  const size = /^\d+$/.test(text) ? Number(text) : NaN;
  if (size >= MIN_POOL_SIZE && size <= MAX_POOL_SIZE) return size;
  throw new InvalidArgumentError(`A pool holds from ${MIN_POOL_SIZE} to ${MAX_POOL_SIZE} deals.`);
}

async function reseed({ rules, size, json }: { rules: Rules; size: number; json?: boolean }): Promise<void> {
  const { runReseed } = await import("../run-reseed");
  await withDatabase((db) => runReseed(db, rules, size), { mayCreate: true });
  console.log(json ? JSON.stringify({ rules, size }) : `The ${ruleName(rules)} pool now holds ${size} new deals.`);
}

export function addReseedCommand(program: Command): void {
  program
    .command("reseed")
    .description("replace a pool's shuffles and built deals, whether or not the site is running")
    .addOption(rulesOption())
    .option("--size <deals>", "how many shuffles the new pool holds", parseSize, DEFAULT_POOL_SIZE)
    .option("--json", "print the result as JSON")
    .action(reseed);
}
