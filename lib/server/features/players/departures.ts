// A device that was away cannot tell a deleted player from one that was signed out, or from a database that has been
// lost. Only the first is a reason to forget games, so the server remembers each id that has gone, and nothing else.
import { createHash } from "node:crypto";
import type { Standing, StandingQuestion } from "../../../api/players";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Auth } from "./auth-adapter";
import type { Player } from "./identify";
import { noteCopy, proofFor } from "./lost-guests";
import type { PlayerTables } from "./player-data";

const hashOf = (playerId: string): string => createHash("sha256").update(playerId).digest("base64url");

export const DEPARTURE_TABLES: PlayerTables = {
  departures: {
    async merge(tx, { guestId, playerId }) {
      await tx.departure.updateMany({ where: { heirId: guestId }, data: { heirId: playerId } });
      await tx.departure.create({ data: { idHash: hashOf(guestId), heirId: playerId, at: new Date() } });
    },
    export: "withheld",
    async erase(tx, id) {
      const deleted = { heirId: null, at: new Date() };
      await tx.departure.updateMany({ where: { heirId: id }, data: deleted });
      // A guest that is being absorbed has its row already.
      await tx.departure.createMany({ data: { idHash: hashOf(id), ...deleted }, skipDuplicates: true });
    },
  },
};

export async function readStanding(
  services: Pick<Plumbing, "db"> & { auth: Auth },
  player: Player | null,
  { known, lastGuest }: StandingQuestion,
): Promise<Standing> {
  const { db, auth } = services;
  if (player && lastGuest) await noteCopy(services, lastGuest, player.id);
  const ids = new Map(known.filter((id) => id !== player?.id).map((id) => [hashOf(id), id]));
  const rows = ids.size === 0 ? [] : await db.departure.findMany({ where: { idHash: { in: [...ids.keys()] } } });
  return {
    player: player && { id: player.id, isGuest: player.isGuest },
    ...(player?.isGuest && { proof: proofFor(auth, player) }),
    gone: rows.map(({ idHash, heirId, at }) => ({
      id: ids.get(idHash)!,
      fate: heirId === null ? "deleted" : heirId === player?.id ? "you" : "another",
      at: at.toISOString(),
    })),
  };
}
