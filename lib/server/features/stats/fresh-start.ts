// A fresh start is only a date on the player. No game changes, so devices, rankings and rebuilds need not know of it.
import type { FreshStart } from "../../../api/stats";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";

const toFreshStart = ({ statsFrom }: { statsFrom: Date | null }): FreshStart => ({
  since: statsFrom?.toISOString() ?? null,
});

export const readFreshStart = async ({ db }: Pick<Plumbing, "db">, { id }: Player): Promise<FreshStart> =>
  toFreshStart(await db.user.findUniqueOrThrow({ where: { id } }));

export const countGamesFrom = async (
  { db }: Pick<Plumbing, "db">,
  { id }: Player,
  statsFrom: Date | null,
): Promise<FreshStart> => toFreshStart(await db.user.update({ where: { id }, data: { statsFrom } }));
