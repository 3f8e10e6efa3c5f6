// The engine's faults as the API words them. Programs may match these sentences, so they stay as they are.
import { DECK_SIZE, formatCard } from "../engine/card";
import type { LayoutProblem } from "../engine/layout";
import type { IllegalMoveError } from "../engine/replay";
import { explainRefusal } from "../messages/en/cards";

export const explainIllegalMove = ({ move, index, refusal }: IllegalMoveError): string =>
  `Move ${JSON.stringify(move)} at index ${index} is illegal. ${explainRefusal(refusal)}`;

export const NOT_ENDED = "moves: the game has not ended, and only a win or a loss can be reviewed";

export function explainLayoutProblem(problem: LayoutProblem): string {
  switch (problem.code) {
    case "not-a-card":
      return `${JSON.stringify(problem.text)} is not a card`;
    case "repeated":
      return `${formatCard(problem.card)} appears twice`;
    case "missing":
      return `a layout has ${DECK_SIZE} cards, not ${problem.count}: ${formatCard(problem.card)} is missing`;
  }
}
