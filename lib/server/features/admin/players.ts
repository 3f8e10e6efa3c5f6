import type { PlayerCard, PlayerPage } from "../../../api/admin";
import { ApiError } from "../../../api/errors";
import type { User } from "../../plumbing/database/generated/client";
import type { Plumbing } from "../../plumbing/plumbing";
import { audit } from "../audit/audit";
import type { Player } from "../players/identify";
import { requireAdmin } from "./role";

const PAGE_SIZE = 20;

const noSuchPlayer = (): ApiError => new ApiError("not_found", "No player has this id.");

export const toPlayerCard = ({ id, name, nickname, isAnonymous, nameHidden, email, createdAt }: User): PlayerCard => ({
  id,
  name,
  nickname,
  isGuest: isAnonymous,
  nameHidden,
  email: isAnonymous ? null : email,
  joinedAt: createdAt.toISOString(),
});

export async function findPlayers(
  { db }: Pick<Plumbing, "db">,
  admin: Player,
  { name, cursor = "0" }: { name: string; cursor?: string },
): Promise<PlayerPage> {
  await requireAdmin(db, admin);
  const skipped = Number(cursor);
  const text = name.replace(/[\\%_]/g, "\\$&");
  const users = await db.$queryRaw<(User & { total: number })[]>`
    SELECT *, count(*) OVER ()::int AS total FROM users
    WHERE NOT "isAnonymous" AND name ILIKE ${`%${text}%`} OR nickname ILIKE ${`%${text}%`}
    ORDER BY (NOT "isAnonymous" AND btrim(name) ILIKE ${text} OR nickname ILIKE ${text}) IS TRUE DESC, "createdAt" DESC, id
    OFFSET ${skipped}::int LIMIT ${PAGE_SIZE}::int`;
  const total = users[0]?.total ?? 0;
  return {
    players: users.map(toPlayerCard),
    total,
    next: skipped + PAGE_SIZE < total ? String(skipped + PAGE_SIZE) : null,
  };
}

export async function readPlayer({ db }: Pick<Plumbing, "db">, admin: Player, id: string): Promise<PlayerCard> {
  await requireAdmin(db, admin);
  const user = await db.user.findUnique({ where: { id } });
  if (!user) throw noSuchPlayer();
  return toPlayerCard(user);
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
    if (!user) throw noSuchPlayer();
    if (nameHidden) await tx.nameReport.deleteMany({ where: { subjectId: id } });
    await audit(tx, admin, nameHidden ? "name hidden" : "name shown", { subjectId: id });
    return toPlayerCard(user);
  });
}
