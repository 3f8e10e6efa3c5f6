import { type Command, Option } from "commander";
import { startPosition } from "../../engine/position";
import { type Rules } from "../../engine/rules";
import { ruleName } from "../../messages/cards";
import { play } from "../../solver/caddie";
import { playLongestRun } from "../../solver/longest-run";
import { readDeals } from "../deal-input";
import { type DealRange, dealsOption } from "../deal-range";
import { printResults, shareOfDeals } from "../print-results";
import { rulesOption } from "../rules-option";
import { type Goal, GOALS } from "../../engine/goal";
import { playForScore } from "../../solver/strokes/caddie";

const PLAYERS = {
  caddie: { win: play, score: playForScore },
  "longest-run": { win: playLongestRun, score: playLongestRun },
};

interface PlayOptions {
  rules: Rules;
  player: keyof typeof PLAYERS;
  goal: Goal;
  deals?: DealRange;
  json?: boolean;
}

async function playDeals(files: string[], { rules, player, goal, deals, json = false }: PlayOptions): Promise<void> {
  const input = await readDeals(files, deals);
  const wins = await printResults(input, json, ({ layout }) => {
    const game = PLAYERS[player][goal](startPosition(rules, layout));
    const won = game.score <= 0;
    return { won, fields: game, sentence: `${won ? "won" : "lost"}, score ${game.score}, moves ${game.moves}` };
  });
  if (!json && input.count > 1) console.error(`Won ${shareOfDeals(wins, input.count)} under ${ruleName(rules)} rules.`);
}

export function addPlayCommand(program: Command): void {
  program
    .command("play")
    .description("play deals without seeing the order of the stock")
    .argument("[files...]", "board files, or - for standard input")
    .addOption(dealsOption())
    .addOption(rulesOption())
    .addOption(new Option("--player <player>", "who plays").choices(Object.keys(PLAYERS)).default("caddie"))
    .addOption(new Option("--goal <goal>", "what the caddie plays for").choices(GOALS).default("win"))
    .option("--json", "print one JSON object for each deal")
    .action(playDeals);
}
