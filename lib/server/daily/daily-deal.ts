import { randomBytes } from "node:crypto";
import { hasBegun, oldestDealable, utcDate } from "../../api/calendar";
import type { Daily } from "../../api/daily";
import { ApiError } from "../../api/errors";
import type { Rules } from "../../engine/rules";
import type { Transaction } from "../database/database";
import type { Daily as DailyRow } from "../database/generated/client";
import type { Services } from "../services";

type Dealing = Pick<Services, "db" | "solver">;

export function storedDaily(db: Transaction, rules: Rules, date: string): Promise<DailyRow | null> {
  return db.daily.findUnique({ where: { rules_date: { rules, date: new Date(date) } } });
}

/** Deals a date's daily unless it has one. Of racing callers the first to store wins, and all get its deal. */
export async function prepareDaily({ db, solver }: Dealing, rules: Rules, date: string): Promise<DailyRow> {
  const stored = await storedDaily(db, rules, date);
  if (stored) return stored;
  const deal = await solver.run("findFairDeal", rules, randomBytes(8).readBigUInt64BE() + 1n);
  await db.daily.createMany({ data: { rules, date: new Date(date), ...deal }, skipDuplicates: true });
  return (await storedDaily(db, rules, date))!;
}

export async function readDaily(dealing: Dealing, rules: Rules, date: string = utcDate(Date.now())): Promise<Daily> {
  if (!hasBegun(date, Date.now())) throw new ApiError("not_found", `${date} has not begun anywhere yet.`);
  const row =
    date < oldestDealable(Date.now())
      ? await storedDaily(dealing.db, rules, date)
      : await prepareDaily(dealing, rules, date);
  if (!row) throw new ApiError("not_found", `${date} is over a year ago, and was never dealt.`);
  const { layout, best, difficulty, caddieScore } = row;
  return { date, deal: { rules, layout, number: null, winnable: true, best, difficulty }, caddieScore };
}
