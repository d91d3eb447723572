import { defineTool, type Tool } from "@rb/types";
import { z } from "zod";
import type { DemoProject } from "./demo-project.js";

const path = z.string().describe("From the project's root, such as src/invoice.js");

export const projectTools = (project: DemoProject): Tool[] => [
  defineTool({
    name: "list_files",
    description: "Lists the project's files.",
    input: z.object({}),
    run: () => project.paths.join("\n"),
  }),
  defineTool({
    name: "read_file",
    description: "Gives a file's text.",
    input: z.object({ path }),
    run: (input) => project.read(input.path),
  }),
  defineTool({
    name: "search_files",
    description: "Finds the lines that hold a text, in any case. It is not a regular expression.",
    input: z.object({ query: z.string().min(1) }),
    async run({ query }) {
      const hits: string[] = [];
      for (const file of project.paths) {
        for (const [index, line] of (await project.read(file)).split("\n").entries()) {
          if (line.toLowerCase().includes(query.toLowerCase())) hits.push(`${file}:${index + 1}:${line}`);
        }
      }
      return hits.join("\n") || "No matches.";
    },
  }),
  defineTool({
    name: "edit_file",
    description: "Replaces a text that occurs exactly once in a file under src/.",
    input: z.object({ path, old_text: z.string().min(1), new_text: z.string() }),
    async run(input) {
      const parts = (await project.read(input.path)).split(input.old_text);
      if (parts.length !== 2) throw new Error(`old_text occurs ${parts.length - 1} times in ${input.path}, not once.`);
      await project.write(input.path, parts.join(input.new_text));
      return `Edited ${input.path}.`;
    },
  }),
  defineTool({
    name: "run_tests",
    description: "Runs the project's tests.",
    input: z.object({}),
    run: async (_input, context) => (await project.runTests(context?.signal)).output,
  }),
];
