import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Embedder, localEmbedder } from "@rb/memory";

const FOLDER = join(tmpdir(), "rb-recall-bench");
const PEER = "@huggingface/transformers";

/** The real model, remembering its answers. The library is installed once, outside the checkout. */
export function miniLm(): Embedder {
  if (!existsSync(join(FOLDER, "node_modules", PEER))) {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(join(FOLDER, "package.json"), "{}");
    execFileSync("npm", ["install", "--ignore-scripts", `${PEER}@4`], {
      cwd: FOLDER,
      stdio: ["ignore", "ignore", "inherit"],
    });
  }
  const model = localEmbedder({ transformers: createRequire(join(FOLDER, "package.json"))(PEER) });
  const known = new Map<string, number[]>();
  return {
    name: model.name,
    async embed(texts) {
      const missing = texts.filter((text) => !known.has(text));
      for (const [index, vector] of (await model.embed(missing)).entries()) known.set(missing[index] ?? "", vector);
      return texts.map((text) => known.get(text) ?? []);
    },
  };
}
