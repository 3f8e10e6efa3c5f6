import { InvalidArgumentError, Option } from "commander";
import { MAX_DEAL_NUMBER, parseDealNumber } from "../engine/deal-number";
import { t } from "../messages/t";

export interface DealRange {
  first: bigint;
  last: bigint;
}

export const sizeOf = ({ first, last }: DealRange): number => Number(last - first + 1n);

export function dealNumberArgument(text: string): bigint {
  const number = parseDealNumber(text.trim());
  if (number === null) throw new InvalidArgumentError(t("newGame.badNumber", { highest: String(MAX_DEAL_NUMBER) }));
  return number;
}

function parseRange(text: string): DealRange {
  const ends = text.split(/[-–]/);
  if (ends.length > 2) throw new InvalidArgumentError("Give one deal, or a range such as 1-1000.");
  const [first, last = first] = ends.map(dealNumberArgument);
  if (last < first) throw new InvalidArgumentError("The range ends before it starts.");
  return { first, last };
}

export const dealsOption = (): Option =>
  new Option("--deals <range>", "numbered deals, such as 7 or 1-1000").argParser(parseRange);
