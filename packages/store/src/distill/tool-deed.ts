import { type Action, preview } from "@rb/text";
import type { Change, Deed } from "./deed.js";
import { editOf, type FileTexts } from "./file-texts.js";
import { patchEdit } from "./shell-deed.js";

const CALL_CHARS = 200;
/** Tools that change nothing outside the agent. */
const MUSING = /think|plan|todo|note|hypothes|recall|finding|calculat/i;

/** A call to any tool but a shell. */
export function toolDeed(name: string, input: unknown, action: Action, files: FileTexts): Deed {
  const json = typeof input === "string" ? input : JSON.stringify(input);
  const summary = `\`${preview(`${name} ${json}`, CALL_CHARS)}\``;
  const whole = name.length + json.length < CALL_CHARS ? summary : null;
  if (action.kind === "submit" || MUSING.test(name)) return { changes: [], goal: null };
  if (action.kind === "edit") {
    const edit = editIn(input, action.paths[0] ?? "", files) ?? { kind: "edit", summary: whole, paths: action.paths };
    return { changes: [edit], goal: null };
  }
  const looks = action.kind === "read" || action.kind === "search";
  const target = typeof input === "object" && input !== null ? JSON.stringify(Object.values(input)) : json;
  return {
    changes: looks || action.kind === "test" ? [] : [{ kind: "setup", summary: whole, paths: [] }],
    goal: { family: name, key: json, target, summary, kind: action.kind === "test" ? "test" : "other", looks },
  };
}

function editIn(input: unknown, path: string, files: FileTexts): Change | null {
  const fields = Object.entries(typeof input === "object" && input !== null ? input : { patch: input });
  const text = (name: RegExp) =>
    fields.find(([key, value]) => name.test(key) && typeof value === "string")?.[1] as string | undefined;
  const [after, whole, patch] = [
    text(/^(?:new|replace)/),
    text(/^(?:content|file_?text|text)$/i),
    text(/^(?:patch|diff|input)$/),
  ];
  if (after !== undefined) return editOf(path, text(/^(?:old|search|find)/) ?? "", after);
  if (whole !== undefined) return files.write(path, whole);
  return patch === undefined ? null : patchEdit(path, patch);
}
