import { z } from "zod";
import { OptionError } from "./errors.js";

/** Checks options and fills in their defaults. Throws an `OptionError` that names the first bad or unknown one. */
export function parseOptions<Schema extends z.ZodType>(schema: Schema, options: unknown): z.output<Schema> {
  const parsed = schema.safeParse(options);
  if (parsed.success) return parsed.data;
  const issue = mostSpecific(parsed.error.issues);
  const unknownName = issue.code === "unrecognized_keys" ? issue.keys[0] : undefined;
  const name = [...issue.path, ...(unknownName === undefined ? [] : [unknownName])].join(".") || "options";
  throw new OptionError(
    name,
    unknownName === undefined ? issue.message.replace(/^Invalid \w+: /, "") : "no such option",
  );
}

/** A failed union says only "invalid input", so look for the branch that got furthest. */
function mostSpecific(issues: readonly z.core.$ZodIssue[]): z.core.$ZodIssue {
  const issue = issues[0] as z.core.$ZodIssue;
  if (issue.code !== "invalid_union") return issue;
  const inner = issue.errors
    .map(mostSpecific)
    .find(({ path, code }) => path.length > 0 || code === "unrecognized_keys");
  return inner ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}

/** The schema of an option that is a function. */
export const functionOption = <Fn>(): z.ZodType<Fn, Fn> =>
  z.custom<Fn>((value) => typeof value === "function", "expected a function");

/** The schema of an option that is an object with these methods. The object itself is kept, not a copy. */
export const objectOption = <Shape>(...methods: (keyof Shape & string)[]): z.ZodType<Shape, Shape> =>
  z.custom<Shape>(
    (value) => methods.every((method) => typeof (value as Shape | null)?.[method] === "function"),
    `expected an object with ${methods.map((method) => `${method}()`).join(", ")}`,
  );
