import { type Action, type ActionPart, head, words } from "@rb/text";
import type { ToolCall } from "@rb/types";
import { excerpt } from "./excerpt.js";
import { fingerprint } from "./fingerprint.js";
import { sample } from "./sample.js";
import type { WatchedAction } from "./watched-step.js";

const MAX_VALUES = 200;
const MAX_DEPTH = 6;
const MAX_REWORDED_CHARS = 120;

/** Arguments that describe or pace a call without changing what it does. */
const INCIDENTAL =
  /^(?:description|explanation|justification|thought|timeout(?:_ms)?|duration|yield_time_ms|max_output_tokens)$/;
const LEADING_CD = /^\s*cd \S+ ?(?:&&|;)\s*/;
const SCRATCH =
  /^\/tmp\/[^/]*$|\.(?:md|rst|txt|log|out|patch|diff|bak|backup|orig)$|(?:^|\/)(?:repro|debug|scratch|te?mp|verify|check|demo)[^/]*$/i;

/** Whether an act changes the work itself. Writing notes or a throwaway script, and tidying up, do not. */
export const changesWork = ({ kind, paths, removes }: ActionPart): boolean =>
  kind === "edit" && !removes && (paths.length === 0 || paths.some((path) => !SCRATCH.test(path)));

/** The input's values with their names, in an order that does not depend on the model's. */
function flatten(value: unknown, name: string, depth: number, found: [string, string][]): [string, string][] {
  if (typeof value !== "object" || value === null) found.push([name, sample(String(value ?? ""))]);
  else if (depth < MAX_DEPTH && found.length < MAX_VALUES) {
    const fields = Object.keys(value);
    for (const field of Array.isArray(value) ? fields.slice(0, MAX_VALUES) : fields.sort().slice(0, MAX_VALUES))
      flatten((value as Record<string, unknown>)[field], field, depth + 1, found);
  }
  return found;
}

/** Reduces a call to what monitors compare. `text` is all that its input says. */
export function digestCall(
  call: number,
  { name, input }: ToolCall,
  action: Action,
): { watched: WatchedAction; text: string } {
  const all = flatten(input, "", 0, []);
  const known = action.kind !== "other" || action.command !== undefined;
  const values = known ? all.filter(([field]) => !INCIDENTAL.test(field)) : all;
  const text =
    action.command === undefined
      ? values.map(([, value]) => value).join(" ")
      : sample(action.command).replace(LEADING_CD, "");
  const whole = values.map(([field, value]) => `${field}=${value.trim()}`).join("\n");
  const paths = action.paths.slice(0, 3).map((path) => path.slice(-120).toWellFormed());
  const shown =
    action.command === undefined
      ? `${head(name, 60)} ${action.kind === "edit" && paths[0] ? paths[0] : head(text, 400)}`
      : text;
  const rewordable = action.kind !== "edit" && text.length <= MAX_REWORDED_CHARS;
  const watched: WatchedAction = {
    call,
    tool: head(name, 60),
    kind: action.kind,
    paths,
    summary: excerpt(shown, 80) || head(name, 60),
    // Spacing matters in an edit, where it may be the very thing that was corrected.
    key: fingerprint(`${name}\n${action.kind === "edit" ? whole : whole.replace(/[ \t]{2,}/g, " ")}`),
    ...(rewordable && { terms: [...new Set(words(text))].sort().join(" ") }),
    ...(action.parts.some(changesWork) && { changesWork: true }),
  };
  return { watched, text };
}
