export interface Exposure {
  /** Whether players reach the site by HTTPS. */
  secure: boolean;
  dev: boolean;
}

export const API_POLICY = "default-src 'none'; frame-ancestors 'none'";

/** For pages, and for the scripts that run as workers, which take their policy from their own answer. */
export function pagePolicy(nonce: string, { dev }: Exposure): string {
  return [
    "default-src 'self'",
    // The solver is WebAssembly. React's development build uses eval.
    `script-src 'self' 'nonce-${nonce}' 'wasm-unsafe-eval'${dev ? " 'unsafe-eval'" : ""}`,
    // Cards are placed by style attributes, which a nonce cannot cover.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export function securityHeaders({ secure }: Exposure): Map<string, string> {
  return new Map(
    Object.entries({
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
      // "no-referrer" would also blank the Origin of the site's own forms.
      "referrer-policy": "same-origin",
      "permissions-policy": "camera=(), microphone=(), geolocation=()",
      // Over plain HTTP browsers ignore these two, and log an error for the second.
      ...(secure && { "strict-transport-security": "max-age=31536000", "cross-origin-opener-policy": "same-origin" }),
    }),
  );
}
