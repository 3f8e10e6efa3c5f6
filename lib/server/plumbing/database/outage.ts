import { causeOf } from "../setup-error";

const UNREACHABLE = "The database cannot be reached.";
const BUSY = "The database is busy.";

/** By SQLSTATE, or by the code of a socket's error or of Prisma's. */
const BY_CODE: [RegExp, string][] = [
  [/^(53100|ENOSPC)$/, "The database's disk is full."],
  [/^25006$/, "The database is read-only."],
  [/^(53300|53400|40P01|55P03|57014|P2024|P2034|P2037)$/, BUSY],
  [/^(08...|57P0[1-5]|ECONNREFUSED|ECONNRESET|ETIMEDOUT|EPIPE|P100[128]|P1017)$/, UNREACHABLE],
];

/** pg and Prisma give these no code of their own. */
const BY_MESSAGE: [RegExp, string][] = [
  [/timeout exceeded when trying to connect|Unable to start a transaction|expired transaction/, BUSY],
  [/ECONNREFUSED|onnection terminated|reach database|closed the connection|not queryable/, UNREACHABLE],
];

interface DatabaseError {
  code?: unknown;
  cause?: { originalCode?: unknown };
  meta?: { driverAdapterError?: DatabaseError };
}

/** What is wrong with the database, if an error is its state's doing and the same request may work later. */
export function outageBehind(error: unknown): string | null {
  const { code, cause, meta } = Object(error) as DatabaseError;
  const codes = [meta?.driverAdapterError?.cause?.originalCode, cause?.originalCode, code].map(String);
  const known =
    BY_CODE.find(([pattern]) => codes.some((code) => pattern.test(code))) ??
    BY_MESSAGE.find(([pattern]) => pattern.test(causeOf(error)));
  return known?.[1] ?? null;
}
