import { existsSync } from "node:fs";
import { makeMemoryTools } from "@rb/core";
import { ImportGraph } from "@rb/import-graph";
import type { FolderFiles } from "@rb/rlm";
import type { FindingMemory, Tool } from "@rb/types";
import { isPostgres, placeOf, serverOf } from "../../backend/store-option.js";
import { type MemoryFlags, withMemory } from "../memory/with-memory.js";

/** The memory and impact tools of a folder. Each call sees the store and the files as they are then. */
export function codebaseTools(
  files: FolderFiles,
  store: Omit<MemoryFlags, "dir">,
): Record<"memory" | "impact", Tool[]> {
  const flags = { ...store, dir: files.root };
  const memory: FindingMemory = {
    async store(content, options) {
      if (options?.filePath) await files.resolve(options.filePath);
      return withMemory(flags, (memory) => memory.store(content, options), { create: true });
    },
    // Only saving makes a store, so that starting the server leaves nothing behind in a project.
    formatRecall: async (query, options) =>
      serverOf(flags) || isPostgres(flags.db) || existsSync(flags.db)
        ? withMemory(flags, (memory) => memory.formatRecall(query, options))
        : `No findings are saved yet: there is no store at ${placeOf(flags)}.`,
  };

  let graph = new ImportGraph();
  const impact = makeMemoryTools(null, { formatImpact: (...args) => graph.formatImpact(...args) }).map(
    (tool): Tool => ({
      ...tool,
      async run(input, context) {
        graph = await ImportGraph.fromDirectory(files.root);
        return tool.run(input, context);
      },
    }),
  );
  return { memory: makeMemoryTools(memory), impact };
}
