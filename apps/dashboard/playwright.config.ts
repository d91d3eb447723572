import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  workers: 1,
  // A test that passes only on its retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // Without CHROMIUM, Playwright uses the browser that it installed itself.
  use: { launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-quic"] } },
});
