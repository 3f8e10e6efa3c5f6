import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    // These limits only catch hangs. Speed is measured by `npm run bench`.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 120_000, interval: 100 } },
    // Twice as many as CI has cores, since tests often wait on a server.
    maxWorkers: 4,
    setupFiles: "tests/support/english.ts",
    projects: [
      { extends: true, test: { name: "unit", include: ["tests/unit/**/*.test.ts"] } },
      {
        extends: true,
        test: {
          name: "integration",
          include: ["tests/integration/**/*.test.ts"],
          // Loading the server's code takes longer than many of these files' tests. So none may mock a module.
          isolate: false,
          // As `golf serve` sets it, for the embedded databases that tests open themselves.
          execArgv: ["--wasm-tiering-budget=50000000"],
          globalSetup: "tests/support/global-setup.ts",
        },
      },
    ],
  },
});
