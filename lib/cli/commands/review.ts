import type { Command } from "commander";
import { moves as moveLog } from "../../api/fields";
import { formatReview } from "../../api/review";
import { formatLayout, type Layout } from "../../engine/layout";
import { statusOf } from "../../engine/position";
import { IllegalMoveError, replayLog } from "../../engine/replay";
import type { Rules } from "../../engine/rules";
import { explainIllegalMove } from "../../messages/english";
import { explainReason } from "../../messages/reasons";
import { costPhrase, splitScore } from "../../messages/review";
import { t } from "../../messages/t";
import type { StrokesReview } from "../../solver/strokes/account";
import { reviewStrokes } from "../../solver/strokes/review";
import { SLIP } from "../../solver/strokes/judgement";
import { BadInputError } from "../bad-input";
import { readDeals } from "../deal-input";
import { type DealRange, dealsOption } from "../deal-range";
import { rulesOption } from "../rules-option";

interface ReviewOptions {
  rules: Rules;
  moves: string;
  deals?: DealRange;
  json?: boolean;
}

function requireEnded(rules: Rules, layout: Layout, moves: string): void {
  const problem = moveLog.safeParse(moves).error?.issues[0];
  if (problem) throw new BadInputError(`--moves: ${problem.message}`);
  try {
    if (statusOf(replayLog(rules, layout, moves).step.position) === "playing")
      throw new BadInputError(`--moves: ${t("review.notEnded")}`);
  } catch (error) {
    throw error instanceof IllegalMoveError ? new BadInputError(explainIllegalMove(error)) : error;
  }
}

const inWords = (review: StrokesReview): string[] => [
  splitScore(review),
  ...review.decisions.flatMap((decision) =>
    decision.reason && decision.lost >= SLIP
      ? `${t("finding.mistake", { number: decision.index + 1, cost: costPhrase(decision) })}. ${decision.better || "d"} beats ${decision.played || "d"}. ${explainReason(decision.reason)}`
      : [],
  ),
];

async function reviewDeal(file: string | undefined, { rules, moves, deals, json }: ReviewOptions): Promise<void> {
  const input = await readDeals(file === undefined ? [] : [file], deals);
  if (input.count !== 1) throw new BadInputError(`A review takes one deal, not ${input.count}.`);
  const [{ layout }] = input.deals;
  requireEnded(rules, layout, moves);
  const review = reviewStrokes({ rules, layout: formatLayout(layout), moves });
  console.log(json || !process.stdout.isTTY ? JSON.stringify(formatReview(review)) : inWords(review).join("\n"));
}

export function addReviewCommand(program: Command): void {
  program
    .command("review")
    .description("split a finished game's score into the deal, the player's choices and luck")
    .argument("[file]", "a board file, or - for standard input")
    .addOption(dealsOption())
    .addOption(rulesOption())
    .requiredOption("--moves <moves>", "the game's move log, played to a win or a loss")
    .option("--json", "print JSON on a terminal too")
    .action(reviewDeal);
}
