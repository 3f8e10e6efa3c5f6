import { bandOf, BANDS } from "../../../api/band";
import { addDays, hasBegun, oldestDealable, utcDate } from "../../../api/calendar";
import type { Daily } from "../../../api/daily";
import { ApiError } from "../../../api/errors";
import { RULE_SETS, type Rules } from "../../../engine/rules";
import type { Transaction } from "../../plumbing/database/database";
import type { Daily as DailyRow } from "../../plumbing/database/generated/client";
import type { Job } from "../../plumbing/jobs";
import { randomSeed, type Solving } from "../solving/solver";

/** From the date that is still current furthest west, to the one after that furthest east. */
const DAYS_PREPARED = [0, 1, -1, 2];

export function storedDaily(db: Transaction, rules: Rules, date: string): Promise<DailyRow | null> {
  return db.daily.findUnique({ where: { rules_date: { rules, date: new Date(date) } } });
}

/** Deals a date's daily unless it has one. Racing callers share the work. Of racing servers the first to store wins. */
async function prepareDaily({ db, solver }: Solving, rules: Rules, date: string): Promise<DailyRow> {
  async function deal(): Promise<DailyRow> {
    // Asked again, as another caller may have finished since.
    const stored = await storedDaily(db, rules, date);
    if (stored) return stored;
    const { deal, caddieScore } = await solver.run("buildDeal", rules, BANDS[bandOf(date)], randomSeed());
    const cards = { layout: deal.layout, best: deal.best, difficulty: deal.difficulty!, caddieScore };
    await db.daily.createMany({ data: { rules, date: new Date(date), ...cards, banded: true }, skipDuplicates: true });
    return (await storedDaily(db, rules, date))!;
  }
  return (await storedDaily(db, rules, date)) ?? solver.share(`daily ${rules} ${date}`, deal);
}

export async function readDaily(solving: Solving, rules: Rules, date: string = utcDate(Date.now())): Promise<Daily> {
  if (!hasBegun(date, Date.now())) throw new ApiError("not_found", `${date} has not begun anywhere yet.`);
  const row =
    date < oldestDealable(Date.now())
      ? await storedDaily(solving.db, rules, date)
      : await prepareDaily(solving, rules, date);
  if (!row) throw new ApiError("not_found", `${date} is over a year ago, and was never dealt.`);
  const { layout, best, difficulty, caddieScore, banded } = row;
  const band = banded ? bandOf(date) : null;
  return { date, deal: { rules, layout, number: null, winnable: true, best, difficulty }, caddieScore, band };
}

async function prepareDailies(solving: Solving): Promise<void> {
  const today = utcDate(Date.now());
  for (const days of DAYS_PREPARED) {
    for (const rules of RULE_SETS) await prepareDaily(solving, rules, addDays(today, days));
  }
}

export const dailyJobs = (solving: Solving): Job[] => [
  { name: "prepare-dailies", cron: "7 * * * *", work: () => prepareDailies(solving) },
];
