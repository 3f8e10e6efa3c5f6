import type { Command } from "commander";
import { formatBoard } from "../../engine/board-file";
import { dealLayout } from "../../engine/deal-number";
import { formatLayout } from "../../engine/layout";
import { dealNumberArgument } from "../deal-range";

function printDeal(number: bigint, { json }: { json?: boolean }): void {
  const layout = dealLayout(number);
  if (json) console.log(JSON.stringify({ number: String(number), layout: formatLayout(layout) }));
  else process.stdout.write(formatBoard(layout));
}

export function addDealCommand(program: Command): void {
  program
    .command("deal")
    .description("print a numbered deal as board text")
    .argument("<number>", "the deal's number, the same as in PySolFC", dealNumberArgument)
    .option("--json", "print the layout as JSON")
    .action(printDeal);
}
