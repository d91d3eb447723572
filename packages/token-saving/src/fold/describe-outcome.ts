import { isObject } from "@rb/providers/internal";
import { errorLines, head, isErrorLine, preview, tail } from "@rb/text";
import { isVerdictLine, openEnvelope } from "@rb/text/internal";
import { argumentText } from "../calls/argument-text.js";
import { lineBreaksIn } from "../results/read-lines.js";
import { withoutColours } from "../results/show-line.js";
import { isDeclaration, lineNumberOf, withoutLineNumber } from "../results/source-lines.js";
import type { Exchange } from "./steps.js";

/** Characters for each part of an entry. A result of up to `whole` is quoted as it is. */
const ROOM = { whole: 100, errors: 400, declarations: 1500, written: 200, files: 600, glimpse: 80, line: 160 };
/** Declarations may take no more than this share of the text that they stand for. */
const DECLARATION_SHARE = 0.15;
const SCANNED_CHARS = 100_000;
const HIT = /^([\w./@-]{1,300}\.\w{1,8})(?:[:-]\d+[:-]|:|$)/;
const EDIT_DONE = /success|updated|created|^\W*(?:done|ok)?\W*$/i;
/** Looked for in a result's first sentence, without its paths. */
const EDIT_NOT_DONE = /\b(?:not|no|nothing|never|cannot|unable|unsuccessful\w*|fail\w*|but|skipped)\b|n['’]t\b/i;
/** The arguments that hold what an edit takes away. */
const OLD_TEXT = /^(?:old|search|find|original)/i;

export interface Outcome {
  /** How the call ended, in a few words. */
  readonly ending: string;
  /** What an account keeps of it, a line each. */
  readonly notes: readonly string[];
}

export function describeOutcome({ call, action, result }: Exchange): Outcome {
  const { body, exitCode, isRunning } = openEnvelope(result.text);
  const does = (...kinds: string[]): boolean => action.parts.some(({ kind }) => kinds.includes(kind));
  const onlyShows = does("read", "search") && !does("edit", "test", "run");
  const text = withoutColours(onlyShows ? head(body, SCANNED_CHARS) : tail(body, SCANNED_CHARS));
  const lines = text.split("\n").filter((line) => line.trim());
  const status = isRunning ? "still running" : exitCode ? `exit ${exitCode}` : result.isError ? "failed" : "";
  // A file that mentions errors reports none.
  const errors = onlyShows && !status && lines.length > 3 ? [] : errorLines(text);
  const ending = (rest: string): string => (status ? `${status}, ${rest}` : rest);

  const written =
    action.kind === "edit" ? head(argumentText(withoutOldText(call.input)), SCANNED_CHARS).split("\n") : [];
  const notes = list("with", declarationsIn(written), ROOM.written);
  const wentWell = !status && errors.length === 0 && saysEditDone(text.slice(0, 400));
  if (action.kind === "edit" && action.command === undefined && wentWell) return { ending: "done", notes };
  if (lines.length === 0) return { ending: ending("no output"), notes };
  if (text.length <= ROOM.whole) return { ending: ending(JSON.stringify(text.trim())), notes };

  const verdicts = onlyShows ? [] : lines.filter(isVerdictLine);
  // Of several suites, the last may pass after another has failed.
  const telling = new Set([...verdicts.filter(isErrorLine).slice(-1), ...verdicts.slice(-1), ...errors]);
  const quotes = within([...telling], ROOM.errors);
  if (quotes.length < telling.size) quotes.push(`… and ${telling.size - quotes.length} more`);
  if (quotes.length === 0 && !onlyShows) quotes.push(glimpse(status ? lines.slice(-1) : lines));
  notes.push(...quotes.map((quote) => `> ${quote}`));
  const room = Math.min(ROOM.declarations, text.length * DECLARATION_SHARE);
  if (does("read", "search")) notes.push(...list("shows", declarationsIn(lines), room));
  const files = does("search") ? lines.flatMap((line) => HIT.exec(line)?.[1] ?? []) : [];
  notes.push(...list("found", files, ROOM.files));
  const count = lineBreaksIn(body, 0, body.length) + (body.endsWith("\n") ? 0 : 1);
  return { ending: ending(`${count} ${count === 1 ? "line" : "lines"}`), notes };
}

function saysEditDone(start: string): boolean {
  const [sentence = ""] = start.trim().split(/\.\s|\n/, 1);
  return EDIT_DONE.test(start) && !EDIT_NOT_DONE.test(sentence.replace(/\S*[/\\.]\w\S*/g, ""));
}

const withoutOldText = (input: unknown): unknown =>
  isObject(input) ? Object.entries(input).flatMap(([name, value]) => (OLD_TEXT.test(name) ? [] : [value])) : input;

/** Both ends, since a command that began well may have ended badly without a word that rb knows. */
const glimpse = (lines: readonly string[]): string =>
  [...lines.slice(0, 1), ...lines.slice(1).slice(-1)].map((line) => preview(line, ROOM.glimpse)).join(" … ");

/** With their line numbers, where the text has them, so that the agent can ask for just that part again. */
const declarationsIn = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => {
    const source = withoutLineNumber(line.slice(0, 300)).replace(/^(?:[\w./-]+:)?\d+:|^\+/, "");
    if (!isDeclaration(source)) return [];
    const name = source.replace(/^ *func \([^)]*\) /, "func ").replace(/\s*[({:=<].*$/s, "");
    const number = lineNumberOf(line);
    return number ? `${name.trim()}:${number}` : name;
  });

/** A line that lists the first of `items`, or none. */
function list(label: string, items: readonly string[], chars: number): string[] {
  const kept = within(items, chars);
  return kept.length === 0 ? [] : [`${label} ${kept.join(", ")}${kept.length < new Set(items).size ? ", …" : ""}`];
}

/** The first distinct lines that fit in `chars`. */
function within(lines: readonly string[], chars: number): string[] {
  const kept: string[] = [];
  let room = chars;
  for (const line of new Set(lines)) {
    const shown = preview(line, ROOM.line);
    room -= shown.length;
    if (room < 0) break;
    kept.push(shown);
  }
  return kept;
}
