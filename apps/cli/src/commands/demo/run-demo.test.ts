import { inTurns, startFakeProvider } from "@rb/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { runDemo } from "./run-demo.js";

// A store in memory stands in for PostgreSQL.
vi.mock("@rb/store", async (original) => {
  const store = await original<typeof import("@rb/store")>();
  return { ...store, connectStore: async () => store.openStore(":memory:") };
});

it.each([false, true])("keeps the database's password out of its output (json: %s)", async (json) => {
  await using fake = await startFakeProvider(inTurns("I give up."));
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const db = "postgres://me:hunter22@localhost/rb?password=hunter22";
  await runDemo({ db, json, model: "anthropic:claude-sonnet-4-6", baseUrl: fake.url });
  const output = write.mock.calls.map(([text]) => text).join("");
  expect(output).toContain("postgres://localhost/rb");
  expect(output).not.toContain("hunter22");
});
