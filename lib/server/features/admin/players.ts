import type { PlayerCard } from "../../../api/admin";
import { ApiError } from "../../../api/errors";
import type { User } from "../../plumbing/database/generated/client";
import type { Plumbing } from "../../plumbing/plumbing";
import { audit } from "../audit/audit";
import type { Player } from "../players/identify";
import { requireAdmin } from "./role";

const MATCHES_SHOWN = 20;

export const toPlayerCard = ({ id, name, nickname, isAnonymous, nameHidden }: User): PlayerCard => ({
  id,
  name,
  nickname,
  isGuest: isAnonymous,
  nameHidden,
});

export async function findPlayers({ db }: Pick<Plumbing, "db">, admin: Player, name: string): Promise<PlayerCard[]> {
  await requireAdmin(db, admin);
  // Prisma passes the text on as a LIKE pattern.
  const like = { contains: name.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
  const users = await db.user.findMany({
    where: { OR: [{ isAnonymous: false, name: like }, { nickname: like }] },
    orderBy: { createdAt: "desc" },
    take: MATCHES_SHOWN,
  });
  return users.map(toPlayerCard);
}

/** The mark is on the player, so changing the name does not lift it. */
export async function hideName(
  { db }: Pick<Plumbing, "db">,
  admin: Player,
  id: string,
  nameHidden: boolean,
): Promise<PlayerCard> {
  await requireAdmin(db, admin);
  return db.$transaction(async (tx) => {
    const [user] = await tx.user.updateManyAndReturn({ where: { id }, data: { nameHidden } });
    if (!user) throw new ApiError("not_found", "No player has this id.");
    await audit(tx, admin, nameHidden ? "name hidden" : "name shown", { subjectId: id });
    return toPlayerCard(user);
  });
}
