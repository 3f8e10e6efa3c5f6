import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { PASSWORD } from "./admin";
import { referenceDeals } from "./fixtures";
import { type Visitor, visitor } from "./visitor";

export const deal = { rules: "wrap", layout: referenceDeals[0].layout };

export const newEmail = () => `${randomUUID().slice(0, 8)}@example.com`;
export const gameIds = async (player: Visitor) =>
  (await player.get("/api/games")).body.games?.map(({ id }) => id).sort();
export const newCode = async (player: Visitor) => (await player.post("/api/device-links")).body.code as string;
export const redeem = (player: Visitor, code: string) => player.post("/api/device-links/redeem", { code });

export async function playSomething(player: Visitor) {
  const id = randomUUID();
  expect((await player.put(`/api/games/${id}`, { ...deal, lines: ["d"] })).status).toBe(200);
  return id;
}

export const signIn = (player: Visitor, email: string, password = PASSWORD) =>
  player.post("/api/auth/sign-in/email", { email, password });

/** A new device, signed in as this player by a link code. */
export async function linkedTo(site: { url: string }, player: Visitor) {
  const device = visitor(site);
  expect((await redeem(device, await newCode(player))).status).toBe(200);
  return device;
}
