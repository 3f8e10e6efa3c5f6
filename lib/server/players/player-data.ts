import { utcDate } from "../../api/calendar";
import { toGame } from "../games/game-row";
import type { Services } from "../services";
import type { Player } from "./identify";

interface PlayerData {
  player: { id: string; isGuest: boolean; [field: string]: unknown };
  games: unknown[];
  [part: string]: unknown;
}

/** Everything held on a player, but for the secrets that would let a reader sign in as them. */
export async function exportPlayer({ db }: Pick<Services, "db">, { id }: Player): Promise<PlayerData> {
  const { games, attempts, sessions, passkeys, isAnonymous, email, ...profile } = await db.user.findUniqueOrThrow({
    where: { id },
    include: {
      games: { orderBy: { createdAt: "asc" } },
      attempts: { omit: { userId: true }, orderBy: { startedAt: "asc" } },
      sessions: { select: { createdAt: true, updatedAt: true, expiresAt: true, ipAddress: true, userAgent: true } },
      passkeys: { select: { name: true, createdAt: true, deviceType: true } },
    },
  });
  return {
    exportedAt: new Date().toISOString(),
    player: { ...profile, isGuest: isAnonymous, email: isAnonymous ? null : email },
    games: games.map((game) => ({ ...toGame(game), createdAt: game.createdAt, wonAt: game.wonAt })),
    dailyAttempts: attempts.map((attempt) => ({ ...attempt, date: utcDate(attempt.date.getTime()) })),
    devices: sessions,
    passkeys,
  };
}

export async function deletePlayer({ db }: Pick<Services, "db">, { id }: Player): Promise<void> {
  await db.$transaction([
    // Every other table goes with the user, by its foreign key.
    db.verification.deleteMany({ where: { value: id } }),
    db.rateLimit.deleteMany({ where: { key: `link:${id}` } }),
    db.user.deleteMany({ where: { id } }),
  ]);
}
