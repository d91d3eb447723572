import { anyHarness } from "@rb/text/internal";
import type { Exchange, Step } from "./steps.js";

/** A file is in use if one of this many newest steps changed it. */
const RECENT_STEPS = 4;
/** An agent reads again what it has not seen for longer than this. */
const LOOK_BACK_STEPS = 30;
const ROOM_TOKENS = 10_000;

const saysUnchanged = anyHarness("unchangedFile");

/** Agents write a path now in full, and now from the folder that they are in. */
function sameFile(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return long === short || long.endsWith(`/${short.replace(/^\.\//, "")}`);
}

// `flatMap` takes several times as long, and this runs on most calls.
function touched(steps: readonly Step[], kind: "read" | "edit"): string[] {
  const paths: string[] = [];
  for (const { exchanges } of steps)
    for (const { action } of exchanges)
      for (const part of action.parts) if (part.kind === kind) for (const path of part.paths) paths.push(path);
  return paths;
}

/** The steps that show the files which the user's `request` names or the agent is changing, as far as room allows. */
export function stepsOfFilesInUse(steps: readonly Step[], request: string, tokensOf: (step: Step) => number): Step[] {
  const newestFirst = steps.slice(-LOOK_BACK_STEPS).reverse();
  const isNamed = (path: string): boolean => /\.\w+$/.test(path) && request.includes(path.replace(/^.*[/\\]/s, ""));
  const files = new Set([
    ...[...new Set([...touched(newestFirst, "edit"), ...touched(newestFirst, "read")])].filter(isNamed),
    ...touched(newestFirst.slice(0, RECENT_STEPS), "edit"),
  ]);
  const inUse = new Set<Step>();
  let room = ROOM_TOKENS;
  for (const file of [...files].slice(0, LOOK_BACK_STEPS)) {
    for (const step of latestStateOf(file, newestFirst).filter((step) => !inUse.has(step))) {
      // A read without the edits that followed it would show the file as it no longer is.
      if (tokensOf(step) > room) break;
      room -= tokensOf(step);
      inUse.add(step);
    }
  }
  return [...inUse];
}

/** A file's edits and distinct reads, newest first, back to the step that showed all of it. */
function latestStateOf(file: string, newestFirst: readonly Step[]): Step[] {
  const found = new Set<Step>();
  const reads = new Set<string>();
  for (const step of newestFirst) {
    for (const exchange of step.exchanges.toReversed()) {
      const touches = (kind: "read" | "edit"): boolean =>
        exchange.action.parts.some((part) => part.kind === kind && part.paths.some((path) => sameFile(file, path)));
      if (!touches("read") && !touches("edit")) continue;
      const isStub = saysUnchanged(exchange.result.text);
      const read = touches("read") && JSON.stringify([exchange.call.input, isStub]);
      if (!touches("edit") && (!read || reads.has(read))) continue;
      if (read) reads.add(read);
      found.add(step);
      if (!isStub && showsWholeFile(exchange)) return [...found];
    }
  }
  return [...found];
}

function showsWholeFile({ call, action, result }: Exchange): boolean {
  if (result.isError) return false;
  if (action.command !== undefined) return /^(?:cd \S+ && )?cat (?:[^|>]*$|>[^>])/.test(action.command);
  const fields = Object.keys(call.input ?? {});
  return action.kind === "read"
    ? !fields.some((field) => /offset|limit|range|line/i.test(field))
    : fields.some((field) => /^(?:content|file_text)$/.test(field));
}
