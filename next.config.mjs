/** @type {import("next").NextConfig} */
const config = {
  agentRules: false,
  experimental: {
    // A route is loaded at its first request, so that a start is quicker and those never used take no memory.
    preloadEntriesOnStart: false,
    // Fewer, larger files compress better, and so do files that are minified whole.
    turbopackChunking: { minChunkSize: 150_000 },
    turbopackMinifyBeforeChunking: false,
  },
  // Their folder is named by a hash.
  headers: async () => [
    { source: "/words/:file*", headers: [{ key: "cache-control", value: "public, max-age=31536000, immutable" }] },
  ],
  // Titles and previews go in the head for every reader, and not only for the chat programs that Next.js knows.
  htmlLimitedBots: /.*/,
  // The site has no pictures to resize, so the route that does it is closed.
  images: { unoptimized: true },
  poweredByHeader: false,
  // `npm test` runs the type checker; a player's first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
};

export default config;
