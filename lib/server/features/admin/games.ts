import type { InspectedGame } from "../../../api/admin";
import { ApiError } from "../../../api/errors";
import type { Transaction } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import { audit } from "../audit/audit";
import { toGame } from "../games/game-row";
import type { Player } from "../players/identify";
import { toPlayerCard } from "./players";
import { requireAdmin } from "./role";

async function inspect(tx: Transaction, id: string): Promise<InspectedGame> {
  const row = await tx.game.findUnique({ where: { id } });
  const user = row && (await tx.user.findUnique({ where: { id: row.userId } }));
  if (!row || !user) throw new ApiError("not_found", "No game has this id.");
  const attempt = await tx.attempt.findUnique({ where: { gameId: id }, select: { state: true, score: true } });
  return { game: toGame(row), player: toPlayerCard(user), attempt };
}

export async function openGame({ db }: Pick<Plumbing, "db">, admin: Player, id: string): Promise<InspectedGame> {
  await requireAdmin(db, admin);
  const found = await inspect(db, id);
  await audit(db, admin, "game opened", { subjectId: found.player.id, detail: id });
  return found;
}

/** The attempt stays, so that the player does not gain a second one. */
export async function voidResult({ db }: Pick<Plumbing, "db">, admin: Player, id: string): Promise<InspectedGame> {
  await requireAdmin(db, admin);
  return db.$transaction(async (tx) => {
    const { player, attempt } = await inspect(tx, id);
    const { count } = await tx.attempt.updateMany({
      where: { gameId: id, state: "ranked" },
      data: { state: "voided", score: null },
    });
    if (count === 0) throw new ApiError("not_ranked", "This game has no ranked result to void.");
    await audit(tx, admin, "result voided", { subjectId: player.id, detail: `${id}, which scored ${attempt?.score}` });
    return inspect(tx, id);
  });
}
