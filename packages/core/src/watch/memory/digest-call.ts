import { type Action, type ActionPart, head, maskSecrets, tail, words } from "@rb/text";
import { callsInScript, harnessTools, isSecretField } from "@rb/text/internal";
import type { ToolCall } from "@rb/types";
import { excerpt } from "./excerpt.js";
import { fingerprint } from "./fingerprint.js";
import { sample } from "./sample.js";
import type { WatchedAction } from "./watched-step.js";

const MAX_FIELDS = 30;
const MAX_DEPTH = 2;
const MAX_REWORDED_CHARS = 120;
/** More than is ever kept of a text, so that no secret is cut short before it is masked. */
const MASKED_CHARS = 1300;

/** Arguments that describe or pace a call without changing what it does. */
const INCIDENTAL =
  /^(?:description|explanation|justification|thought|timeout(?:_ms)?|duration|yield_time_ms|max_output_tokens)$/;
const LEADING_CD = /^\s*cd \S+ ?(?:&&|;)\s*/;
const SWITCH = /^(?:e?grep|rg) (?:-[a-zA-Z]+ )*|\b(?:content|files_with_matches)$/g;
const LONG_PATH = /(?<![\w./-])(?:\/?[\w.@+-]{1,80}\/){2,40}(?=[\w.@+-]+\/[\w.@+-]+(?![\w.@+/-]))/g;
const SCRATCH =
  /^\/tmp\/[^/]*$|\.(?:md|rst|txt|log|out|patch|diff|bak|backup|orig)$|(?:^|\/)(?:CHANGES|CHANGELOG|NEWS|README)$|^(?:\/[^/]+\/|\.\/)?(?:test_|(?:repro(?:duce|duction)?|debug|scratch|te?mp|verify|check|demo)[_.\d-])[^/]*$/i;
const FREE_TEXT = /quer|^q$|question|pattern|regex|search|term|word|text/i;
const QUESTION_FIELD = /^(?:q|query|question|search_?(?:query|text|terms?)?|keywords)$/i;
const WHOLE_TEXT_FIELD = /^(?:contents?|file_text|text)$/;
const PART_FIELD = /line|offset|append|mode|old/i;
const WRITES_WHOLE = /write|create|save|editor/i;
const SHELL_OVERWRITE = /^cat (?:<<[^\n>]*)?>(?!>)/;
/** Tools and commands whose whole job is to wait for other work, or to see how far it has come. */
const WAITING_TOOL = /sleep|wait|poll|(?:task|shell|command)_?output/i;
const WAITING_TOOLS = harnessTools("waitingTools");
const WAITING_COMMAND = /(?:^|[;&|\n]|\bdo) ?(?:sleep|wait|watch|ps|pgrep|jobs)\b|\bgh (?:run|pr checks)\b/;
const JOB_OUTPUT = /\.(?:log|out|output)$/;
const DELEGATES = /^(?:task|workflow|followup_task)$|agent|delegat|hand_?off/i;
/** Tools that only hold the agent's own thoughts. */
const MUSING = /think|todo|^(?:update_?)?plan$|hypothesis|scratchpad/i;
const PLANNING_TOOLS = harnessTools("planningTools");

export const shortPath = (path: string): string => path.split("/").slice(-2).join("/");

/** Whether an act changes the work itself. Writing notes or a throwaway script, and tidying up, do not. */
export const changesWork = ({ kind, paths, removes }: ActionPart): boolean =>
  kind === "edit" && !removes && (paths.length === 0 || paths.some((path) => !SCRATCH.test(path)));

/** The input's values, each with the names that lead to it. What is deep or long stays one value. */
function flatten(value: unknown, name = "", depth = 0): [string, string][] {
  if (typeof value !== "object" || value === null) return [[name, sample(String(value ?? ""))]];
  const size = Array.isArray(value) ? value.length : Object.keys(value).length;
  if (depth === MAX_DEPTH || size > MAX_FIELDS) return [[name, sample(JSON.stringify(value))]];
  return Object.entries(value).flatMap(([field, inner]) =>
    flatten(inner, name ? `${name}.${field}` : field, depth + 1),
  );
}

const masked = (text: string): string => maskSecrets(head(text, MASKED_CHARS));

/** A field such as `password` gives its value away, which nothing shows once the values are joined. */
const shownValue = ([field, value]: [string, string]): string => (isSecretField(field) ? "[REDACTED]" : value);

function summaryOf(tool: string, action: Action, paths: readonly string[], text: string): string {
  const subject = action.kind === "edit" && action.command === undefined ? (paths[0] ?? text) : text;
  const shown = head(subject, 600).replace(LONG_PATH, "…/");
  return excerpt(action.command ? shown : `${tool} ${shown}`, 80) || excerpt(tool, 80);
}

function isWaiting(call: ToolCall, { command, kind, paths }: Action): boolean {
  const waits = ({ name }: { name: string }) => WAITING_TOOLS.has(name) || WAITING_TOOL.test(head(name, 200));
  if (waits(call) || callsInScript(call.name, call.input).some(waits)) return true;
  if (kind === "read" && paths.some((path) => JOB_OUTPUT.test(path))) return true;
  // An empty command asks a shell for more of the output of the last one.
  return command?.trim() === "" || (kind !== "test" && WAITING_COMMAND.test(head(command ?? "", 400)));
}

function overwritesFile(tool: string, { command, kind, parts, paths }: Action, values: [string, string][]): boolean {
  if (kind !== "edit" || paths.length !== 1) return false;
  if (command !== undefined) return parts.length === 1 && SHELL_OVERWRITE.test(command);
  const has = (name: RegExp) => values.some(([field]) => name.test(field));
  return WRITES_WHOLE.test(tool) && has(WHOLE_TEXT_FIELD) && !has(PART_FIELD);
}

/** Reduces a call to what monitors compare. `text` is all that its input says. */
export function digestCall(
  call: number,
  toolCall: ToolCall,
  action: Action,
  isNewName: (name: string) => boolean,
): { watched: WatchedAction; text: string } {
  const { name, input } = toolCall;
  const { kind, command, parts } = action;
  const all = flatten(input);
  // A tool that rb does not know may well have a description as its real argument.
  const values = kind === "other" && command === undefined ? all : all.filter(([field]) => !INCIDENTAL.test(field));
  const text =
    command === undefined
      ? sample(values.map(([, value]) => value).join(" "))
      : sample(command).replace(LEADING_CD, "");
  const whole = values
    .map(([field, value]) => `${field}=${value.trim()}`)
    .sort()
    .join("\n");
  // What is kept as text is masked first: splitting it into words or shortening a path would hide a secret's shape.
  const tool = head(masked(name), 60);
  const paths = action.paths.slice(0, 3).map((path) => maskSecrets(tail(path, MASKED_CHARS)));
  const shown = masked(command === undefined ? values.map(shownValue).join(" ") : text);
  // Paths are compared by themselves. Among the words they would outweigh the question, and so would switches.
  const asked = paths.reduce((rest, path) => rest.replace(path, ""), head(shown, 1000)).replace(SWITCH, "");
  const rewordable = kind !== "edit" && text.length < 1000 && asked.length <= MAX_REWORDED_CHARS;
  // In a form, such as a flight's origin and destination, another value is another question: its words stay in one piece.
  const isForm = command === undefined && values.length > 1 && !values.some(([field]) => FREE_TEXT.test(field));
  // Opening a page moves a browser, so going back to a list between its items is not asking again.
  const looks =
    kind === "search" || kind === "test" || (kind === "read" && !(/open/i.test(tool) && /^https?:/.test(text)));
  const shownPaths = paths.map((path) => tail(path, 120));
  const watched: WatchedAction = {
    call,
    tool,
    kind,
    paths: shownPaths,
    summary: summaryOf(tool, action, paths, shown),
    // Spacing matters in an edit, where it may be the very thing that was corrected.
    key: fingerprint(`${tool}\n${kind === "edit" ? whole : whole.replace(/[ \t]{2,}/g, " ")}`),
    // One shape for every action, because monitors read them on each call.
    terms: rewordable
      ? head([...new Set(words(asked))].sort().join(isForm ? "+" : " "), 2 * MAX_REWORDED_CHARS)
      : undefined,
    undoes: parts.some((part) => part.undoes) || undefined,
    isCommand: command !== undefined || undefined,
    delegates: DELEGATES.test(tool) || undefined,
    ownStatus: (command !== undefined && !/[|;]/.test(tail(command, 200))) || undefined,
    changesWork: parts.some(changesWork) || undefined,
    executes: parts.some((part) => part.kind === "test" || part.kind === "run") || undefined,
    passive: looks || MUSING.test(tool) || PLANNING_TOOLS.has(tool) || undefined,
    waits: isWaiting(toolCall, action) || undefined,
    overwrites: overwritesFile(tool, action, values) || undefined,
    // A number makes it a lookup of one item, and the next lookup another question.
    asks:
      (kind === "search" &&
        paths.length === 0 &&
        values.some(([field, value]) => QUESTION_FIELD.test(field) && !/\d/.test(value))) ||
      undefined,
    newTool: isNewName(`tool ${tool}`) || undefined,
    newFile: shownPaths.filter((path) => isNewName(shortPath(path))).length > 0 || undefined,
    result: undefined,
  };
  return { watched, text };
}
