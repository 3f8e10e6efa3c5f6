import type { z } from "zod";
import type { ErrorCode } from "./errors";

/** One method on one path. Its route handler and the OpenAPI document are both made from this. */
export interface Operation {
  method: "get" | "post" | "put" | "delete";
  path: string;
  summary: string;
  /** `player` needs a cookie, `admin` an admin's, and `optional` reads one if it is there. Left out, cookies are ignored. */
  access?: "player" | "admin" | "optional";
  /** Other sites' pages may read it. Never with `access`. */
  open?: true;
  /** Its answer carries an ETag and may be kept: always, or when its query gives a `date`. */
  cached?: "always" | "by date";
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The status of a success, if it is not 200. */
  status?: 202;
  response: z.ZodType;
  /** Answers with server-sent events, each a `response`. */
  events?: true;
  /** Its failures, beyond those that follow from `access` and from taking input. `unavailable` if it needs the database. */
  failures?: readonly ErrorCode[];
}
