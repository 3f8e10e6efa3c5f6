import { setTimeout as sleep } from "node:timers/promises";
import { isApiError } from "../api/errors";
import { type Rules } from "../engine/rules";
import { ruleName } from "../messages/cards";
import { COMMAND_LINE } from "../server/features/audit/audit";
import {
  advanceReseed,
  beginReseed,
  cancelReseed,
  findReseed,
  isUnderWay,
  reseedsUnderWay,
} from "../server/features/deals/reseed";
import { startSolver } from "../server/features/solving/solver";
import type { Db } from "../server/plumbing/database/database";
import { causeOf, SetupError } from "../server/plumbing/setup-error";

/** Longer than a running site leaves any reseed waiting for its turn. */
const ABANDONED_AFTER_MS = 15_000;

/** With no site running, nothing else would clear away a reseed whose process was killed. */
async function cancelAbandoned(db: Db, rules: Rules): Promise<void> {
  const earlier = (await reseedsUnderWay(db)).find((reseed) => reseed.rules === rules);
  if (!earlier) return;
  for (const deadline = Date.now() + ABANDONED_AFTER_MS; Date.now() < deadline; await sleep(200)) {
    const now = await findReseed(db, earlier.id);
    if (!isUnderWay(now) || now.found > earlier.found) return;
  }
  console.error(`Cancelling an earlier reseed of the ${ruleName(rules)} pool, which nothing is working on.`);
  await cancelReseed(db, COMMAND_LINE, earlier.id);
}

/** Takes a reseed's steps in this process, to the end. An interrupt cancels it. */
export async function runReseed(db: Db, rules: Rules, size: number): Promise<void> {
  await cancelAbandoned(db, rules);
  let interrupted = false;
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => (interrupted = true));
  const solver = startSolver();
  try {
    let reseed = await beginReseed(db, COMMAND_LINE, rules, size);
    for (let tenthsShown = 0; isUnderWay(reseed);) {
      reseed = await (interrupted
        ? cancelReseed(db, COMMAND_LINE, reseed.id)
        : advanceReseed({ db, solver }, reseed.id));
      const tenths = Math.floor((reseed.found / size) * 10);
      if (tenths > tenthsShown) console.error(`Found ${reseed.found} of ${size} deals`);
      tenthsShown = tenths;
    }
    if (reseed.status !== "done")
      throw new SetupError(
        `the reseed ${reseed.status === "failed" ? "failed" : "was cancelled"}, and the old pool stands.`,
      );
  } catch (error) {
    throw isApiError(error) ? new SetupError(causeOf(error)) : error;
  } finally {
    await solver.close();
  }
}
