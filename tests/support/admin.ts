import { randomUUID } from "node:crypto";
import { parseLayout } from "@/lib/engine/layout";
import { startPosition } from "@/lib/engine/position";
import { solve } from "@/lib/solver/solve";
import type { TestSite } from "./site";
import { type Visitor, visitor } from "./visitor";

export const PASSWORD = "a long enough password";

export async function member(site: { url: string }, name = "Pat") {
  const player = visitor(site);
  const email = `${randomUUID().slice(0, 8)}@example.com`;
  const { status, body } = await player.post("/api/auth/sign-up/email", { name, email, password: PASSWORD });
  if (status !== 200) throw new Error(`Sign-up answered ${status}: ${JSON.stringify(body)}`);
  return { ...player, email, id: body.user.id as string };
}

/** Quicker than `golf admin grant`, which has a test of its own. */
export async function adminOf(site: TestSite) {
  const admin = await member(site, "Admin");
  await site.sql(`UPDATE users SET "isAdmin" = true WHERE id = $1`, [admin.id]);
  return admin;
}

/** Plays today's Wrap daily perfectly, and gives the save. */
export async function winDaily(player: Visitor) {
  const { date, deal } = (await player.get("/api/daily?rules=wrap")).body;
  const id = randomUUID();
  const { route } = solve(startPosition("wrap", parseLayout(deal.layout)));
  const save = { rules: "wrap", layout: deal.layout, lines: [route], daily: date as string };
  const { status } = await player.put(`/api/games/${id}`, save);
  if (status !== 200) throw new Error(`Saving the daily answered ${status}.`);
  return { id, save, date: save.daily, score: deal.best as number };
}
