import type { Reseed } from "../../api/admin";
import type { Rules } from "../../engine/rules";
import { beginReseed, cancelReseed, findReseed } from "../deals/reseed";
import type { Player } from "../players/identify";
import type { Services } from "../services";
import { requireAdmin } from "./role";

export async function startReseed(
  { db, jobs }: Pick<Services, "db" | "jobs">,
  admin: Player,
  { rules, size }: { rules: Rules; size: number },
): Promise<Reseed> {
  await requireAdmin(db, admin);
  const reseed = await beginReseed(db, admin, rules, size);
  await jobs.queueReseed(reseed.id);
  return reseed;
}

export async function readReseed({ db }: Pick<Services, "db">, admin: Player, id: string): Promise<Reseed> {
  await requireAdmin(db, admin);
  return findReseed(db, id);
}

export async function stopReseed({ db }: Pick<Services, "db">, admin: Player, id: string): Promise<Reseed> {
  await requireAdmin(db, admin);
  return cancelReseed(db, admin, id);
}
