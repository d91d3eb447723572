import { z } from "zod";

/** A fixed list of rules with its settings. The first rule that matches gives a note, and then rests for 8 calls. */
export interface RulePackOptions {
  readonly pack: "general" | "code_review";
  /** The tool calls that one request is expected to need. Default 30 for `general`, 50 for `code_review`. */
  readonly maxToolCalls?: number;
  /** Tools that take a command line, besides those known by name, such as `bash`, `shell`, `run_command`, `execute` and `run_bash`. */
  readonly bashToolNames?: readonly string[];
  /** Tools that check the work. */
  readonly verifyTools?: readonly string[];
  /** Tools that hand the work in. */
  readonly submitTools?: readonly string[];
  /** For `code_review`: the tests that the change must make pass. */
  readonly failToPassTests?: readonly string[];
}

const names = z.array(z.string().min(1)).readonly().optional();

export const rulePackSchema = z.strictObject({
  pack: z.enum(["general", "code_review"]),
  maxToolCalls: z.number().int().min(1).optional(),
  bashToolNames: names,
  verifyTools: names,
  submitTools: names,
  failToPassTests: names,
});
