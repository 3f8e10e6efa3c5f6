import { once } from "node:events";
import type { DealInput, InputDeal } from "./deal-input";
import { Progress } from "./progress";

export interface Result {
  won: boolean;
  fields: object;
  sentence: string;
}

/** Works through the deals in order, printing each result as it comes, and gives the number won. */
export async function printResults(
  input: DealInput,
  json: boolean,
  judge: (deal: InputDeal) => Result,
): Promise<number> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // The reader has all that it wants, as with `| head`.
    if (error.code === "EPIPE") process.exit(0);
    throw error;
  });

  const progress = new Progress(input.count);
  let wins = 0;
  for (const deal of input.deals) {
    const { won, fields, sentence } = judge(deal);
    if (won) wins += 1;
    const line = json ? JSON.stringify({ ...fields, number: deal.number ?? undefined }) : `${deal.name}: ${sentence}`;
    if (!progress.print(line)) await once(process.stdout, "drain");
    progress.advance(1);
  }
  progress.finish();
  return wins;
}

/** "71 of 300 deals (23.7%)". */
export const shareOfDeals = (count: number, deals: number): string =>
  `${count} of ${deals} deals (${((100 * count) / deals).toFixed(1)}%)`;
