import type { Action, ActionPart } from "@rb/text";
import { changesWork } from "./digest-call.js";

const SOURCE_FILE =
  /\.(?:[cm]?[jt]sx?|py[ix]?|ipynb|go|rs|java|kts?|scala|groovy|clj[sc]?|rb|php|pl|[ch](?:c|pp|xx)?|cu|cs|fs|swift|mm?|dart|lua|exs?|erl|hs|ml|zig|jl|r|sol|vue|svelte|(?:ba|z)?sh|ps1)$/i;
/** The user's own settings, and a tool's, whatever language they are written in. */
const SETTINGS_FILE =
  /^(?:~|\$HOME|\/root|\/(?:home|Users)\/[^/]+)\/\.(?:config\/|oh-my-zsh\/|[^/]+$)|^\/etc\/|(?:^|\/)\.git\/|profile\.ps1$|(?:^|\/)\.[^/]+$|\.config\.[cm]?[jt]s$/i;
const COMMENT_OR_BLANK = /^\s*(?:$|\/\/(?!go:)|\/\*|\*(?:\s|\/|$)|#(?:\s|$))/;
const MAX_COMPARED_CHARS = 24_000;

const isCode = (path: string): boolean => SOURCE_FILE.test(path) && !SETTINGS_FILE.test(path);

/** The lines that an edit adds or takes away, where its input shows them: as old and new text, or as a patch. */
function changedLines(input: unknown): string[] | undefined {
  const fields = typeof input === "object" && input !== null ? Object.entries(input) : [["input", input] as const];
  const linesOf = (name: RegExp): string[] | undefined => {
    const text: unknown = fields.find(([field]) => name.test(field))?.[1];
    return typeof text === "string" && text.length <= MAX_COMPARED_CHARS ? text.split("\n") : undefined;
  };
  const [before, after] = [linesOf(/^old_?(?:str|text)/i), linesOf(/^new_?(?:str|text)/i)];
  if (!before || !after)
    return linesOf(/^(?:input|patch|diff)$/)?.flatMap((line) => (/^[+-](?![+-]{2} )/.test(line) ? line.slice(1) : []));
  const codeOf = (lines: string[]) => lines.filter((line) => !COMMENT_OR_BLANK.test(line)).join("\n");
  return codeOf(before) === codeOf(after) ? [""] : [...before, ...after];
}

/**
 * Whether an act changes something that a test could check. A commit message, a shell profile, a settings file or a
 * comment is none of that, and putting a file back brings no new code.
 */
export function changesCode(part: ActionPart, { command }: Action, input: unknown): boolean {
  if (!changesWork(part) || part.undoes) return false;
  // An editor that holds its file open names none.
  if (part.paths.length === 0 ? command !== undefined : !part.paths.some(isCode)) return false;
  const lines = command === undefined ? changedLines(input) : undefined;
  return !lines?.length || lines.some((line) => !COMMENT_OR_BLANK.test(line));
}
