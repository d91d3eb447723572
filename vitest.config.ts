import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

// Tests import public entries by package name, and get their source.
const sourceEntries = ["packages", "apps"]
  .map((folder) => join(import.meta.dirname, folder))
  .flatMap((folder) =>
    readdirSync(folder).map((name) => ({
      find: new RegExp(`^@rb/${name}$`),
      replacement: join(folder, name, "src/index.ts"),
    })),
  )
  .filter(({ replacement }) => existsSync(replacement));

// A developer's own keys and endpoints must never reach a test, or a process that a test starts.
const PROVIDER_VARIABLE = /^(ANTHROPIC|CLAUDE|OPENAI|LANGCHAIN|LANGSMITH|REASONBLOCKS|RB_DB|RB_MODEL)/;
for (const name of Object.keys(process.env)) if (PROVIDER_VARIABLE.test(name)) delete process.env[name];

export default defineConfig({
  resolve: {
    alias: [
      ...sourceEntries,
      {
        find: "@rb/claude/agent-sdk",
        replacement: join(import.meta.dirname, "packages/claude/src/agent-sdk/index.ts"),
      },
    ],
  },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "examples/*.test.ts"],
    exclude: ["**/node_modules/**", "**/fixtures/**"],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
