import { openApiDocument } from "@/lib/api/openapi";
import { cachedAnswer } from "@/lib/server/plumbing/http/cached-answer";

let document: object | undefined;

/** A cache must ask again each time, since an upgrade changes it. */
export const GET = (request: Request): Response => cachedAnswer((document ??= openApiDocument()), request, 0);
