import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // Without CHROMIUM, Playwright uses the browser that it installed itself.
  use: { launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-quic"] } },
});
