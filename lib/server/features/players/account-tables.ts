import type { Passkey, Session } from "../../plumbing/database/generated/client";
import { pagesOf } from "../../plumbing/database/pages";
import { keysOf } from "./allowances";
import { eraseLinkTokens } from "./auth-adapter";
import type { PlayerTables } from "./player-data";

const PAGE_SIZE = 500;

const pageOf = (
  userId: string,
  take: number,
  last?: { id: string },
): { where: object; orderBy: object; take: number } => ({
  where: { userId, id: last && { gt: last.id } },
  orderBy: { id: "asc" },
  take,
});

const SECRET = { merge: "dropped", export: "withheld", erase: "by foreign key" } as const;

export const ACCOUNT_TABLES: PlayerTables = {
  sessions: {
    async merge(tx, { guestId, playerId, sessionId, keepDevices }) {
      if (!keepDevices) return;
      await tx.session.updateMany({ where: { userId: guestId, id: { not: sessionId } }, data: { userId: playerId } });
    },
    export: {
      as: "devices",
      async *read(db, userId) {
        for await (const page of pagesOf<Session>(PAGE_SIZE, (take, last) =>
          db.session.findMany(pageOf(userId, take, last)),
        ))
          yield page.map(({ createdAt, updatedAt, expiresAt, ipAddress, userAgent }) => ({
            createdAt,
            updatedAt,
            expiresAt,
            ipAddress,
            userAgent,
          }));
      },
    },
    erase: "by foreign key",
  },
  passkeys: {
    ...SECRET,
    export: {
      as: "passkeys",
      async *read(db, userId) {
        for await (const page of pagesOf<Passkey>(PAGE_SIZE, (take, last) =>
          db.passkey.findMany(pageOf(userId, take, last)),
        ))
          yield page.map(({ name, createdAt, deviceType }) => ({ name, createdAt, deviceType }));
      },
    },
  },
  accounts: SECRET,
  device_links: SECRET,
  outbox: SECRET,
  verifications: { ...SECRET, erase: eraseLinkTokens },
  rate_limits: { ...SECRET, erase: (tx, id) => tx.rateLimit.deleteMany({ where: { key: { in: keysOf(id) } } }) },
};
