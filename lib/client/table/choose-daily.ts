import type { Rules } from "../../engine/rules";
import { request } from "../api/request";
import { getClient } from "../client";
import { readDailyNote } from "../daily-sign";
import { preferences } from "../preferences";
import { dailyRules } from "../usual-daily";

/** Past this, what the browser remembers will do. */
const PATIENCE_MS = 2000;

async function askForClubs(): Promise<Rules[] | undefined> {
  const { sync, caughtUp } = getClient();
  await caughtUp;
  if (sync.state.get().player) return (await request("GET /api/clubs", {})).clubs.map(({ rules }) => rules);
}

/** The rule set for an address that names none. The server is asked, since a club may have been joined a moment ago. */
export async function chooseDaily(date: string): Promise<Rules> {
  const tooLate = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const clubs = (await Promise.race([askForClubs().catch(() => {}), tooLate])) ?? readDailyNote().clubs ?? [];
  return dailyRules(date, clubs, preferences.get(), getClient().library.all());
}
