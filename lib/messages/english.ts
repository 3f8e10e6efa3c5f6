// For what is written in English alone: the API, the command line and the admin's page.
import type { IllegalMoveError } from "../engine/replay";
import { explainRefusal } from "./cards";
import { formatNumber } from "./formats";

/** The form that suits an amount, with the amount in place of its `#`. */
export const plural = (amount: number, { one, other }: { one: string; other: string }): string =>
  (amount === 1 ? one : other).replace("#", formatNumber(amount));

export const explainIllegalMove = ({ move, index, refusal }: IllegalMoveError): string =>
  `Move ${JSON.stringify(move)} at index ${index} is illegal. ${explainRefusal(refusal)}`;
