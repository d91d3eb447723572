import { createTwoFilesPatch, OMIT_HEADERS } from "diff";

export interface Action {
  readonly name: string;
  readonly args: Readonly<Record<string, unknown>>;
}

const DIFF_TIMEOUT_MS = 2_000;
const prefixed = (mark: string, text: string): string => mark + text.replaceAll("\n", `\n${mark}`);

export function diff(before: string, after: string): string {
  if (before === after) return "(no change)";
  const options = { context: 3, headerOptions: OMIT_HEADERS, timeout: DIFF_TIMEOUT_MS };
  const patch = createTwoFilesPatch("", "", before, after, undefined, undefined, options);
  return patch?.replace(/\n$/, "") ?? `${prefixed("-", before)}\n${prefixed("+", after)}`;
}

/** The question to ask before an action runs, and all that the action would do. */
export async function describeAction({ name, args }: Action, read: (path: string) => Promise<string | undefined>) {
  if (name === "execute") return { question: "Run this command?", details: prefixed("$ ", String(args.command)) };
  if (name !== "write_file" && name !== "edit_file")
    return { question: `Allow ${name}?`, details: JSON.stringify(args) };

  // The file tools take either name.
  const path = String(args.file_path ?? args.path);
  const before = await read(path);
  if (name === "write_file") {
    const question = `${before === undefined ? "Create" : "Overwrite"} ${path}?`;
    return { question, details: diff(before ?? "", String(args.content)) };
  }
  const [old, replacement] = [String(args.old_string), String(args.new_string)];
  const parts = old === "" ? [] : (before?.replaceAll("\r\n", "\n").split(old) ?? []);
  const applies = parts.length === 2 || (parts.length > 2 && args.replace_all === true);
  // An edit that does not apply now may still do so after another in the same reply.
  const details = applies ? diff(parts.join(old), parts.join(replacement)) : diff(`${old}\n`, `${replacement}\n`);
  return { question: `Edit ${path}${args.replace_all === true ? " (every occurrence)" : ""}?`, details };
}
