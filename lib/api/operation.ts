import type { z } from "zod";

/** One method on one path. Its route handler and the OpenAPI document are both made from this. */
export interface Operation {
  method: "get" | "post" | "put" | "delete";
  path: string;
  summary: string;
  /** Who may call it. Anyone, if left out. */
  access?: "player";
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  response: z.ZodType;
}
