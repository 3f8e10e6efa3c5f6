import { z } from "zod";
import type { Operation } from "./operation";

const player = z.object({ id: z.string(), isGuest: z.boolean() });

export const players = {
  createLink: {
    method: "post",
    path: "/api/device-links",
    summary: "Make a code that signs another device in as this player, once, within ten minutes",
    access: "player",
    response: z.object({ code: z.string(), expiresAt: z.iso.datetime() }),
  },
  redeemLink: {
    method: "post",
    path: "/api/device-links/redeem",
    summary: "Spend a code for a cookie. A guest that does so brings its games along",
    access: "optional",
    body: z.object({ code: z.string().max(100) }),
    response: player,
  },
  exportData: {
    method: "get",
    path: "/api/me/export",
    summary: "Download everything held on the player",
    access: "player",
    response: z.looseObject({ player, games: z.array(z.unknown()) }),
  },
  remove: {
    method: "delete",
    path: "/api/me",
    summary: "Delete the player and everything held on them, for good",
    access: "player",
    response: z.object({ deleted: z.literal(true) }),
  },
} as const satisfies Record<string, Operation>;
