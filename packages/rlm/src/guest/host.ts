// Everything in this folder runs inside the sandbox, where there is no Node.
import type { Execution } from "../sandbox/execution.js";
import type { ScanArguments, ScanName, ScanResult } from "../sandbox/scans.js";

/** Gives text as it is, and anything else as JSON in an array. */
type CallHost = (...json: string[]) => string | [json: string];

const scope = globalThis as { callHost?: CallHost };
const callHost = scope.callHost as CallHost;
delete scope.callHost;

// Kept now, because code may replace the globals later.
const { parse, stringify } = JSON;

type Calls = Execution["calls"];

export function host<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): ReturnType<Calls[Name]> {
  const result = callHost(stringify(name), ...args.map((arg) => stringify(arg) ?? "null"));
  return (typeof result === "string" ? result : parse(result[0])) as ReturnType<Calls[Name]>;
}

/** The context is copied in by pieces, so that it is never in memory many times over. */
const PIECE_CHARS = 1_000_000;
let context: string | undefined;

export function readContext(): string {
  if (context !== undefined) return context;
  const pieces: string[] = [];
  for (let start = 0, end = scan("length", undefined); start < end; start += PIECE_CHARS) {
    pieces.push(scan("slice", undefined, start, start + PIECE_CHARS));
  }
  context = pieces.join("");
  return context;
}

export function forgetContext(): void {
  context = undefined;
}

/** Text as helpers take it: a string, or its lines. Left out, it is the context. */
export type Source = string | readonly unknown[] | undefined;

export function textOf(source: Source): string {
  if (source === undefined) return readContext();
  if (typeof source === "string") return source;
  if (Array.isArray(source)) return source.join("\n");
  throw new TypeError(`Expected text or an array of lines, not ${source === null ? "null" : typeof source}.`);
}

/** The host has the context already, so it is never sent back. */
export function scan<Name extends ScanName>(
  name: Name,
  source: Source,
  ...args: ScanArguments<Name>
): ScanResult<Name> {
  const isContext = source === undefined || source === context;
  return host("scan", name, isContext ? null : textOf(source), ...args) as ScanResult<Name>;
}

export type Pattern = string | RegExp;

export function patternParts(pattern: Pattern): [source: string, flags: string] {
  if (typeof pattern === "string") return [pattern, ""];
  if (pattern instanceof RegExp) return [pattern.source, pattern.flags.replace(/[gy]/g, "")];
  throw new TypeError("Expected a pattern: a string or a regular expression.");
}
