import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/support/templates.ts",
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  // These limits only catch hangs. Speed is measured by `npm run bench`.
  timeout: 300_000,
  expect: { timeout: 40_000 },
  use: { launchOptions, actionTimeout: 40_000, serviceWorkers: "block" },
});
