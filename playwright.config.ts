import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/support/templates.ts",
  // One more than CI has cores, since tests often wait on a timer or a server.
  workers: 3,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  // These limits only catch hangs. Speed is measured by `npm run bench`.
  timeout: 300_000,
  expect: { timeout: 40_000 },
  // Drawing cards in flight is slow, so a test that is about motion asks for it.
  use: { launchOptions, reducedMotion: "reduce", actionTimeout: 40_000, serviceWorkers: "block" },
});
