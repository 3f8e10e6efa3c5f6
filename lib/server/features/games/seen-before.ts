import { sqltag as sql } from "@prisma/client/runtime/client";

/**
 * Whether the player of the row named `games` had seen its cards in an earlier game, under any rules. It is asked and
 * never stored, so it stays true when games arrive out of order or a guest joins an account.
 */
export const SEEN_BEFORE = sql`EXISTS (
  SELECT FROM games earlier WHERE earlier."userId" = games."userId" AND earlier."cardsKey" = games."cardsKey"
    AND earlier."startedAt" < games."startedAt")`;
