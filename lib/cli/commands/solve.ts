import type { Command } from "commander";
import { type Position, startPosition } from "../../engine/position";
import { type Rules } from "../../engine/rules";
import { ruleName } from "../../messages/cards";
import { solve, verdict } from "../../solver/solve";
import { readDeals } from "../deal-input";
import { type DealRange, dealsOption } from "../deal-range";
import { printResults, type Result, shareOfDeals } from "../print-results";
import { rulesOption } from "../rules-option";

interface SolveOptions {
  rules: Rules;
  deals?: DealRange;
  verdict?: boolean;
  json?: boolean;
}

function verdictResult(start: Position): Result {
  const fields = verdict(start);
  return {
    won: fields.winnable,
    fields,
    sentence: fields.winnable ? `winnable, route ${fields.route}` : "not winnable",
  };
}

function bestResult(start: Position): Result {
  const fields = solve(start);
  const sentence = `${fields.winnable ? "winnable" : "not winnable"}, best score ${fields.best}, route ${fields.route}`;
  return { won: fields.winnable, fields, sentence };
}

async function solveDeals(
  files: string[],
  { rules, deals, verdict: verdictOnly, json = false }: SolveOptions,
): Promise<void> {
  const input = await readDeals(files, deals);
  const judge = verdictOnly ? verdictResult : bestResult;
  const wins = await printResults(input, json, ({ layout }) => judge(startPosition(rules, layout)));
  if (!json && input.count > 1) {
    console.error(`${shareOfDeals(wins, input.count)} can be won under ${ruleName(rules)} rules.`);
  }
}

export function addSolveCommand(program: Command): void {
  program
    .command("solve")
    .description("say whether deals can be won, with the best score and its route")
    .argument("[files...]", "board files, or - for standard input")
    .addOption(dealsOption())
    .addOption(rulesOption())
    .option("--verdict", "only say whether there is a win, and give one: much faster")
    .option("--json", "print one JSON object for each deal")
    .addHelpText(
      "after",
      "\nIn a route, 1 to 7 plays that column and d draws. Lower scores are better, and 0 or less wins.",
    )
    .action(solveDeals);
}
