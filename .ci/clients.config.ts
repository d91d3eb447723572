import { defineConfig } from "vitest/config";
import base from "../vitest.config.js";
import { root } from "./pnpm.mjs";

/** The tests that need real coding agents. `checks/clients.sh` runs them. */
export default defineConfig({
  ...base,
  root,
  test: { ...base.test, include: ["{packages,apps}/*/test/**/*.e2e.ts"], maxWorkers: 1, testTimeout: 300_000 },
});
