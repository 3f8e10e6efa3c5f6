import { createHash } from "node:crypto";

/** The answers themselves never change, but an operator may restore another database, or upgrade. */
const MAX_AGE_SECONDS = 3600;

/** An answer that is the same for everyone, or 304 for a caller who holds it already. */
export function cachedAnswer(answer: unknown, request: Request, maxAge = MAX_AGE_SECONDS): Response {
  const text = JSON.stringify(answer);
  const etag = `"${createHash("sha256").update(text).digest("base64url").slice(0, 27)}"`;
  const headers = { etag, "cache-control": `public, max-age=${maxAge}` };
  // A proxy that compresses an answer marks its tag as weak.
  const held = request.headers
    .get("if-none-match")
    ?.split(",")
    .map((tag) => tag.trim().replace(/^W\//, ""));
  if (held?.includes(etag) || held?.includes("*")) return new Response(null, { status: 304, headers });
  return new Response(text, { headers: { ...headers, "content-type": "application/json" } });
}
