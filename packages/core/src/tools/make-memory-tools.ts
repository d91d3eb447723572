import { defineTool, type FindingMemory, type ImpactGraph, RbError, type Tool } from "@rb/types";
import { objectOption, parseOptions, withFallback } from "@rb/types/internal";
import { z } from "zod";

export interface MemoryToolOptions {
  /** The most findings that one recall gives. Default: 5. */
  readonly recallTopK?: number;
  /** The lowest score, from 0 to 1, that a recalled finding may have. Default: 0.25. */
  readonly recallThreshold?: number;
  /** Each tool is offered unless its flag is false. `impact_analysis` also needs a graph. */
  readonly enableRecall?: boolean;
  readonly enableStore?: boolean;
  readonly enableImpact?: boolean;
}

const optionsSchema = z.strictObject({
  recallTopK: z.int().min(1).max(50).default(5),
  recallThreshold: z.number().min(0).max(1).default(0.25),
  enableRecall: z.boolean().default(true),
  enableStore: z.boolean().default(true),
  enableImpact: z.boolean().default(true),
});

const sourcesSchema = z.object({
  memory: objectOption<FindingMemory>("store", "formatRecall").nullish(),
  graph: objectOption<ImpactGraph>("formatImpact").nullish(),
});

/** `recall_findings` and `store_finding` on a memory, and `impact_analysis` on a graph. */
export function makeMemoryTools(
  memory: FindingMemory | null,
  graph?: ImpactGraph | null,
  options: MemoryToolOptions = {},
): Tool[] {
  parseOptions(sourcesSchema, { memory, graph });
  const { recallTopK, recallThreshold, enableRecall, enableStore, enableImpact } = parseOptions(optionsSchema, options);
  return [
    ...(memory && enableRecall ? [recallFindings(memory, recallTopK, recallThreshold)] : []),
    ...(memory && enableStore ? [storeFinding(memory)] : []),
    ...(graph && enableImpact ? [impactAnalysis(graph)] : []),
  ];
}

const recallFindings = (memory: FindingMemory, topK: number, scoreThreshold: number): Tool =>
  defineTool({
    name: "recall_findings",
    description: "Search what earlier runs found out about this codebase. Try it before you explore a file or a topic.",
    input: z.object({ query: z.string().describe("A topic, an identifier, an error or a path.") }),
    run: ({ query }) => memory.formatRecall(query, { topK, scoreThreshold }),
  });

const storeFinding = (memory: FindingMemory): Tool =>
  defineTool({
    name: "store_finding",
    description:
      "Save one fact about this codebase that you have checked and that a later run would otherwise work out again.",
    input: z.object({
      content: z.string().describe("The fact, so that it makes sense alone. At most 8,000 characters."),
      file_path: withFallback(z.string(), "").describe("The file that it is about, from the project's root, or empty."),
      finding_type: withFallback(z.string(), "note").describe("One word, such as bug, behavior, pattern or note."),
    }),
    async run({ content, file_path, finding_type }) {
      if (content.trim() === "") throw new RbError("Nothing was saved: content is blank.");
      const id = await memory.store(content, {
        filePath: file_path || undefined,
        findingType: finding_type || undefined,
      });
      if (id === null) throw new RbError("Nothing was saved: memory is unavailable. Carry on without it.");
      return `Saved as ${id}.`;
    },
  });

const impactAnalysis = (graph: ImpactGraph): Tool =>
  defineTool({
    name: "impact_analysis",
    description:
      "List the files that import a file, and those that it imports, to see what a change to it could break.",
    input: z.object({ file_path: z.string().describe("The file's path, or enough of its end to tell it apart.") }),
    run: ({ file_path }) => graph.formatImpact(file_path),
  });
