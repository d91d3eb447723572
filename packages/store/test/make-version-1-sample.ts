// npx tsx packages/store/test/make-version-1-sample.ts
// Writes the sample that every later rb must still open. Once format 1 is released, it is never written again.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openStore } from "@rb/store";
import { shellRun, YAML_RECOVERY } from "@rb/testing";

const folder = mkdtempSync(join(tmpdir(), "rb-sample-"));
const store = openStore(join(folder, "sample.db"));
await store.telemetry.send(shellRun("sample-run", YAML_RECOVERY));
await store.findings.store("my-org/my-repo", [
  {
    content: "parseInvoiceDate assumes UTC. 日付は協定世界時",
    filePath: "src/invoice.ts",
    embedding: { embedder: "sample", vector: [0.6, 0.8, 0] },
  },
]);
await store.close();
writeFileSync(join(import.meta.dirname, "fixtures/version-1.db.gz"), gzipSync(readFileSync(join(folder, "sample.db"))));
rmSync(folder, { recursive: true });
