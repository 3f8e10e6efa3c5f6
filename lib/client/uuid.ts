import { mersenneTwister } from "../engine/mersenne-twister";

function uuidOf(bytes: Uint8Array): string {
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** A version 4 UUID. `crypto.randomUUID` is missing on pages served over plain HTTP. */
export const randomUuid = (): string => uuidOf(crypto.getRandomValues(new Uint8Array(16)));

/** A UUID that is always the same for the same text. */
export function uuidFrom(text: string): string {
  const random = mersenneTwister([...new TextEncoder().encode(text)]);
  return uuidOf(Uint8Array.from({ length: 16 }, () => random() * 256));
}
