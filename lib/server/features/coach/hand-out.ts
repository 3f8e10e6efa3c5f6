// A puzzle stays open from when it is handed to a player until they answer it, so that a hard one cannot be dodged.
import type { Transaction } from "../../plumbing/database/database";

export async function handOut(tx: Transaction, userId: string, puzzleId: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO puzzle_attempts ("userId", "puzzleId", at, "handedAt", "isOpen")
    VALUES (${userId}, ${puzzleId}::uuid, now(), now(), true)
    ON CONFLICT ("userId", "puzzleId") DO UPDATE SET "handedAt" = now(), "isOpen" = true`;
}
