import type { Reseed } from "../../../api/admin";
import type { Rules } from "../../../engine/rules";
import type { Plumbing } from "../../plumbing/plumbing";
import { beginReseed, cancelReseed, findReseed } from "../deals/reseed";
import { queueReseed } from "../deals/reseed-jobs";
import type { Player } from "../players/identify";
import { requireAdmin } from "./role";

export async function startReseed(
  { db, jobs }: Pick<Plumbing, "db" | "jobs">,
  admin: Player,
  { rules, size }: { rules: Rules; size: number },
): Promise<Reseed> {
  await requireAdmin(db, admin);
  const reseed = await beginReseed(db, admin, rules, size);
  await queueReseed(jobs, reseed.id);
  return reseed;
}

export async function readReseed({ db }: Pick<Plumbing, "db">, admin: Player, id: string): Promise<Reseed> {
  await requireAdmin(db, admin);
  return findReseed(db, id);
}

export async function stopReseed({ db }: Pick<Plumbing, "db">, admin: Player, id: string): Promise<Reseed> {
  await requireAdmin(db, admin);
  return cancelReseed(db, admin, id);
}
