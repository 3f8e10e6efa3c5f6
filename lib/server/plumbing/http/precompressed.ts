import { readFile } from "node:fs/promises";
import type { RequestListener } from "node:http";
import { join } from "node:path";

const CHUNK_PATH = /^\/_next\/(static\/chunks\/[\w.~-]+\.(js|css))(?:\?|$)/;
/** A weight of zero refuses a coding. */
const TAKES_BROTLI = /(?:^|,)\s*br\s*(?:,|$|;\s*q=(?:1|0\.0*[1-9]))/i;

/** Serves the Brotli copies that the build makes of scripts and styles. Next.js would gzip each one anew for every visitor. */
export function precompressed(buildFolder: string, otherwise: RequestListener): RequestListener {
  return (request, response) => {
    const [, file, kind] = CHUNK_PATH.exec(request.url!) ?? [];
    if (!file || !TAKES_BROTLI.test(String(request.headers["accept-encoding"]))) return otherwise(request, response);
    readFile(join(buildFolder, `${file}.br`)).then(
      (body) =>
        response
          .writeHead(200, {
            "content-type": `text/${kind === "js" ? "javascript" : "css"}; charset=utf-8`,
            "content-encoding": "br",
            "content-length": body.length,
            "cache-control": "public, max-age=31536000, immutable",
            vary: "Accept-Encoding",
          })
          .end(body),
      () => otherwise(request, response),
    );
  };
}
