import { z } from "zod";
import { REPL_GUIDE } from "../repl-guide.js";
import { describeExecution, describeRecent } from "../session/describe-execution.js";
import { context_id, sessionTool } from "./session-tool.js";

const LIMITS = {
  sandbox_timeout_ms: "sandboxTimeoutMs",
  sub_query_timeout_ms: "subQueryTimeoutMs",
  max_output_chars: "maxOutputChars",
  max_sub_queries: "maxSubQueries",
  max_concurrent_sub_queries: "maxConcurrentSubQueries",
  max_recursion_depth: "maxRecursionDepth",
} as const;
const limits = Object.entries(LIMITS) as [keyof typeof LIMITS, (typeof LIMITS)[keyof typeof LIMITS]][];

export const codeTools = [
  sessionTool({
    name: "exec_code",
    profile: "core",
    description: `Run code on a context, in a sandboxed REPL. ${REPL_GUIDE}`,
    input: z.object({ code: z.string(), context_id }),
    async run(session, { code, context_id }, signal) {
      const execution = await session.exec(context_id, code, signal);
      const { maxOutputChars } = session.settings;
      const recent = describeRecent(session.notebook.history, session.settings);
      const footer = recent.length * 2 <= maxOutputChars ? recent : "";
      const text = describeExecution(execution, maxOutputChars - footer.length) + footer;
      if (execution.error !== undefined) throw new Error(text);
      return text;
    },
  }),
  sessionTool({
    name: "get_variable",
    profile: "reasoning",
    description: "Read a variable of the REPL.",
    input: z.object({ name: z.string() }),
    run: async (session, { name }, signal) =>
      (await session.readVariable(name, session.settings.maxOutputChars + 1, signal)).text,
  }),
  sessionTool({
    name: "configure_rlm",
    profile: "full",
    description: "Show the limits on code and sub-queries, or lower them for good. They cannot be raised.",
    input: z.object({
      sandbox_timeout_ms: z.int().min(1).optional(),
      sub_query_timeout_ms: z.int().min(1).optional(),
      max_output_chars: z.int().min(200).optional(),
      max_sub_queries: z.int().min(0).optional(),
      max_concurrent_sub_queries: z.int().min(1).optional(),
      max_recursion_depth: z.int().min(1).optional(),
    }),
    run({ settings }, wanted) {
      for (const [name, setting] of limits) {
        if ((wanted[name] ?? 0) > settings[setting]) {
          throw new Error(`${name} is ${settings[setting]}, and cannot be raised. Nothing was changed.`);
        }
      }
      for (const [name, setting] of limits) settings[setting] = wanted[name] ?? settings[setting];
      return limits.map(([name, setting]) => `${name}: ${settings[setting]}`).join("\n");
    },
  }),
];
