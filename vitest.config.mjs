import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    // These limits only catch hangs. Speed is measured by `npm run bench`.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 120_000, interval: 100 } },
    // One more than CI has cores, since tests often wait on a server.
    maxWorkers: 3,
    setupFiles: "tests/support/english.ts",
    projects: [
      { extends: true, test: { name: "unit", include: ["tests/unit/**/*.test.ts"] } },
      {
        extends: true,
        test: {
          name: "integration",
          include: ["tests/integration/**/*.test.ts"],
          // As `golf serve` sets it, for the embedded databases that tests open themselves.
          execArgv: ["--wasm-tiering-budget=50000000"],
          globalSetup: "tests/support/global-setup.ts",
        },
      },
    ],
  },
});
