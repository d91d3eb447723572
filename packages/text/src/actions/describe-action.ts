import { ACTION_KINDS, type Action, type ActionKind, type ActionPart, type DeclaredTools } from "./action.js";
import { callsInScript } from "./calls-in-script.js";
import { describeShell, patchedFiles } from "./describe-shell.js";

type Fields = Readonly<Record<string, unknown>>;

/** Tried in order, on a tool's name as lower-case words. */
const NAMES: readonly (readonly [ActionKind | "shell", RegExp])[] = [
  ["submit", /\b(?:submit|finish|final answer|task (?:complete|done)|complete task|attempt completion)\b/],
  ["shell", /\b(?:bash|shell|terminal|powershell|cmd)\b|^(?:(?:run|exec|execute) commands?|exec|execute|sh)$/],
  ["test", /\b(?:run|execute|rerun)\b.*\b(?:tests?|specs?|suite)\b|^(?:tests?|pytest|jest|vitest|verify)$/],
  ["edit", /\breplace\b/],
  ["search", /\b(?:search|grep|glob|find|list|ls|lookup|rg)\b/],
  ["read", /\b(?:read|view|get|fetch|cat|open|show|extract|inspect|logs)\b/],
  ["other", /\b(?:todos?|plan|think|template|hypothesis|memory|notes?|stdin)\b/],
  ["edit", /\b(?:edit|editor|write|patch|insert)\b|\b(?:create|delete|update|move|append|save)\b.*\bfiles?\b/],
  ["run", /\b(?:run|exec|execute|eval|python|ipython|repl|build|compile|lint|typecheck)\b/],
];
/** The name of an editor that may hold its file open, and so be given no path. */
const EDITS_CODE =
  /\b(?:files?|code|source|patch|diff|editor|fix|replace|notebook|cell|lines?|function|method)\b|^\w+$/;
const QUERY_LANGUAGE = /^\W*(?:select|insert|update|delete|create|drop|alter|with|mutation)\b/i;
const COMMAND_FIELDS = ["command", "cmd", "keystrokes", "script", "commands", "input"];
const PATH_FIELD =
  /^(?:(?:target|notebook|absolute|relative|test_file|dir)_?)?(?:file|path|file_?(?:path|name))s?$|^dir(?:ectory)?$/i;

interface NameSense {
  readonly role: ActionKind | "shell";
  readonly editsCode: boolean;
}

const MAX_REMEMBERED_NAMES = 1000;
/** An agent has few tools, and calls them again and again. */
const senses = new Map<string, NameSense>();

/** The monitors and then the token saver ask about each command. */
let lastShellAction: Action | undefined;

/**
 * What a tool call does, whether through a shell or a dedicated tool. A tool is judged by the words in its name, unless
 * `declared` says what it does.
 */
export function describeAction(
  call: { readonly name: string; readonly input: unknown },
  declared?: DeclaredTools,
): Action {
  const { name, input } = call;
  const inner = callsInScript(name, input).map((each) => describeAction(each, declared));
  if (inner.length > 0) {
    const command = inner.flatMap((action) => action.command ?? []).join("\n");
    return { ...(command && { command }), ...combine(inner.flatMap(({ parts }) => parts)) };
  }
  const fields = typeof input === "object" && input !== null ? (input as Fields) : { input };
  const role =
    declared && Object.hasOwn(declared, name) ? (declared[name] as ActionKind | "shell") : roleOf(name, fields);
  if (role !== "shell")
    return combine([
      {
        kind: role,
        paths: pathsIn(fields, role),
        ...(fields.command === "undo_edit" && { undoes: true }),
        ...(role === "edit" && onlyDeletes(fields.patch ?? fields.input) && { removes: true }),
      },
    ]);
  const command = commandIn(fields);
  if (command === undefined) return combine([{ kind: "run", paths: [] }]);
  if (lastShellAction?.command !== command) lastShellAction = { command, ...combine(describeShell(command)) };
  return lastShellAction;
}

const onlyDeletes = (patch: unknown): boolean =>
  typeof patch === "string" && patch.includes("*** Delete File: ") && !/\*{3} (?:Add|Update) File: /.test(patch);

function readName(name: string): NameSense {
  const words = (name.split("__").at(-1) ?? "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_.-]+/g, " ")
    .toLowerCase();
  const sense = {
    role: NAMES.find(([, pattern]) => pattern.test(words))?.[0] ?? "other",
    editsCode: EDITS_CODE.test(words),
  };
  if (senses.size >= MAX_REMEMBERED_NAMES) senses.clear();
  senses.set(name, sense);
  return sense;
}

function roleOf(name: string, fields: Fields): ActionKind | "shell" {
  const { role, editsCode } = senses.get(name) ?? readName(name.slice(-200));
  if (role === "other" && typeof fields.query === "string" && !QUERY_LANGUAGE.test(fields.query)) return "search";
  if (role !== "edit") return role;
  // Text-editor tools read and write under one name.
  if (fields.command === "view") return "read";
  // `edit_address` and `write_reply` change no file.
  return editsCode || pathsIn(fields, role).length > 0 ? role : "other";
}

function commandIn(fields: Fields): string | undefined {
  for (const field of COMMAND_FIELDS) {
    const value = fields[field];
    if (typeof value === "string") return value;
    if (!Array.isArray(value) || !value.every((word) => typeof word === "string")) continue;
    if (field === "commands") return value.join("\n");
    return /^-l?c$/.test(value[1] ?? "")
      ? value[2]
      : value.map((word) => (/\s/.test(word) ? JSON.stringify(word) : word)).join(" ");
  }
  return undefined;
}

function pathsIn(fields: Fields, kind: ActionKind, nested = false): string[] {
  return Object.entries(fields).flatMap(([field, value]) => {
    const values: unknown[] = Array.isArray(value) ? value.slice(0, 100) : [value];
    return values.flatMap((item) => {
      if (typeof item === "object" && item !== null) return nested ? [] : pathsIn(item as Fields, kind, true);
      if (typeof item !== "string") return [];
      if (PATH_FIELD.test(field)) return item && item.length < 1000 ? [item] : [];
      return kind === "edit" && /^(?:input|patch|diff)$/.test(field) ? patchedFiles(item) : [];
    });
  });
}

function combine(parts: readonly ActionPart[]): Action {
  const kind = ACTION_KINDS.find((candidate) => parts.some((part) => part.kind === candidate)) ?? "other";
  return { kind, paths: [...new Set(parts.flatMap((part) => (part.kind === kind ? part.paths : [])))], parts };
}
