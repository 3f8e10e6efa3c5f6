import type { ChallengeEntry, Challenge } from "../../plumbing/database/generated/client";
import { pagesOf } from "../../plumbing/database/pages";
import type { PlayerTables } from "../players/player-data";
import { cardsOf, toChallengeResult } from "./read-challenges";

const EXPORT_PAGE_SIZE = 200;

export const CHALLENGE_TABLES: PlayerTables = {
  challenge_entries: {
    async merge(tx, { guestId, playerId }) {
      // Where both have a part in one challenge, the sender's stands, or else the one that finished first.
      await tx.$executeRaw`
        DELETE FROM challenge_entries WHERE id IN (
          SELECT id FROM (
            SELECT entry.id, row_number() OVER (
              PARTITION BY challenges.id
              ORDER BY entry."userId" <> challenges."userId", entry."endedAt" NULLS LAST, entry."joinedAt") AS place
            FROM challenge_entries entry JOIN challenges ON challenges.id = entry."challengeId"
            WHERE entry."userId" IN (${guestId}, ${playerId})) parts
          WHERE place > 1)`;
      await tx.challengeEntry.updateMany({ where: { userId: guestId }, data: { userId: playerId } });
    },
    export: {
      as: "challenges",
      async *read(db, userId) {
        const pages = pagesOf<ChallengeEntry & { challenge: Challenge }>(EXPORT_PAGE_SIZE, (take, last) =>
          db.challengeEntry.findMany({
            where: { userId },
            include: { challenge: true },
            orderBy: [{ joinedAt: "asc" }, { id: "asc" }],
            ...(last && { cursor: { id: last.id }, skip: 1 }),
            take,
          }),
        );
        for await (const page of pages)
          yield page.map((entry) => ({
            ...cardsOf(entry.challenge),
            isSender: entry.challenge.userId === userId,
            joinedAt: entry.joinedAt,
            result: toChallengeResult(entry, true),
          }));
      },
    },
    erase: "by foreign key",
  },
  // After the entries, whose merge asks who sent each.
  challenges: {
    merge: (tx, { guestId, playerId }) =>
      tx.challenge.updateMany({ where: { userId: guestId }, data: { userId: playerId } }),
    // The sender's entry carries all of it.
    export: "withheld",
    erase: "by foreign key",
  },
};
