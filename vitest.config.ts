import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { membersOf } from "./.ci/workspace.js";

// Tests import each entry by its published name, and get its source.
const sourceEntries = [...membersOf("packages"), ...membersOf("apps")].flatMap(({ name, folder, exports = {} }) =>
  Object.entries(exports).flatMap(([subpath, { default: built }]) =>
    built?.startsWith("./dist/")
      ? {
          find: new RegExp(`^${name}${subpath.slice(1)}$`),
          replacement: join(folder, "src", built.slice(7).replace(/js$/, "ts")),
        }
      : [],
  ),
);

// A developer's own keys and endpoints must never reach a test, or a process that a test starts.
const PROVIDER_VARIABLE = /^(ANTHROPIC|CLAUDE|OPENAI|GEMINI|GOOGLE|LANGCHAIN|LANGSMITH|REASONBLOCKS|RB_DB|RB_MODEL)/;
for (const name of Object.keys(process.env)) if (PROVIDER_VARIABLE.test(name)) delete process.env[name];

export default defineConfig({
  resolve: { alias: sourceEntries },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "examples/*.test.ts"],
    exclude: ["**/node_modules/**", "**/fixtures/**"],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
