import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CodebaseMemory } from "@rb/memory";
import { openStore } from "@rb/store";
import { tempFolder } from "@rb/testing";
import { expect, it } from "vitest";

it("keeps a correction through a prune, and prunes it once its file changes again", async () => {
  const root = tempFolder({ "tax.py": "rate = 1\n" });
  await using store = openStore(":memory:");
  const memory = new CodebaseMemory({ codebaseId: "shop", root, backend: store });
  const id = (await memory.store("The rate is 1", { filePath: "tax.py" })) as string;
  await memory.store("The rate is odd", { filePath: "tax.py" });
  writeFileSync(join(root, "tax.py"), "rate = 2\n");
  await memory.recall("rate");
  expect(await memory.listAll()).toMatchObject([{ lastCheck: { stale: true } }, { lastCheck: { stale: true } }]);

  await store.findings.revise("shop", id, { content: "The rate is 2" });
  expect(await memory.prune()).toMatchObject([{ content: "The rate is odd" }]);
  expect(await memory.prune()).toEqual([]);
  writeFileSync(join(root, "tax.py"), "rate = 3\n");
  expect(await memory.prune()).toMatchObject([{ content: "The rate is 2" }]);
});
