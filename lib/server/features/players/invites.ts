import { randomBytes } from "node:crypto";

/** 128 random bits, as 22 characters that are safe in an address. */
export const newInvite = (): string => randomBytes(16).toString("base64url");
