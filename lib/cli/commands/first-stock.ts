import type { Command } from "commander";
import { DEALS_PER_LEVEL } from "../../api/limits";
import { LEVELS } from "../../engine/deal";
import { RULE_SETS } from "../../engine/rules";

async function printStock(): Promise<void> {
  const { buildShelf } = await import("../../solver/first-stock");
  const stock = RULE_SETS.map((rules) => {
    const shelves = LEVELS.map((level) => {
      console.error(`Building ${DEALS_PER_LEVEL} ${level} deals under ${rules} rules…`);
      return [level, buildShelf(rules, level, DEALS_PER_LEVEL)];
    });
    return [rules, Object.fromEntries(shelves)];
  });
  console.log(JSON.stringify(Object.fromEntries(stock), null, 2));
}

export function addFirstStockCommand(program: Command): void {
  program
    .command("first-stock")
    .description("build again the deals that a new site starts with, and print them as JSON")
    .action(printStock);
}
