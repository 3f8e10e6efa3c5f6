import { eraseResetTokens } from "./auth-adapter";
import { newCodesKey } from "./device-links";
import type { PlayerTables } from "./player-data";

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
        const select = { createdAt: true, updatedAt: true, expiresAt: true, ipAddress: true, userAgent: true };
        yield await db.session.findMany({ where: { userId }, select });
      },
    },
    erase: "by foreign key",
  },
  passkeys: {
    ...SECRET,
    export: {
      as: "passkeys",
      async *read(db, userId) {
        yield await db.passkey.findMany({
          where: { userId },
          select: { name: true, createdAt: true, deviceType: true },
        });
      },
    },
  },
  accounts: SECRET,
  device_links: SECRET,
  verifications: { ...SECRET, erase: eraseResetTokens },
  rate_limits: { ...SECRET, erase: (tx, id) => tx.rateLimit.deleteMany({ where: { key: newCodesKey(id) } }) },
};
