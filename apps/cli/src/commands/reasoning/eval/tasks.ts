import { messageOf, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { UsageError } from "../../../usage-error.js";
import { readTextFile } from "../read-input.js";

const prompt = z.string().trim().min(1);
const cases = z.array(z.strictObject({ args: z.array(z.json()), returns: z.json() })).min(1);

const tasksSchema = z.strictObject({
  version: z.literal(1).optional(),
  open: z.array(prompt).default([]),
  code: z
    .array(
      z.strictObject({
        prompt,
        function: z.string().regex(/^[A-Za-z_$][\w$]*$/, "expected the name of a function"),
        /** The pipeline and the resampling arm may run these. */
        visible: cases,
        /** Only the grading runs these. */
        hidden: cases,
      }),
    )
    .default([]),
});

export type Tasks = z.output<typeof tasksSchema>;
export type CodeTask = Tasks["code"][number];
export type TestCase = CodeTask["hidden"][number];

export async function readTasks(path: string): Promise<Tasks> {
  const text = await readTextFile(path);
  try {
    return parseOptions(tasksSchema, JSON.parse(text));
  } catch (error) {
    throw new UsageError(`Invalid tasks in ${path}: ${messageOf(error).replace(/^Invalid option/, "at")}`);
  }
}
