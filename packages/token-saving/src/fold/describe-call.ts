import { head, preview } from "@rb/text";
import type { Exchange } from "./steps.js";

const COMMAND_CHARS = 800;
const ARGUMENT_CHARS = 300;
const SETTING_CHARS = 24;

/** What a call was given, for its entry in an account. */
export interface CallText {
  /** Short arguments, such as `limit=200`. */
  readonly settings: string;
  /** The command, the paths or the query, a line each. */
  readonly subject: readonly string[];
}

export function describeCall({ call: { input }, action }: Exchange): CallText {
  const fields = Object.entries(typeof input === "object" && input !== null ? input : { input }).map(
    ([name, value]) => ({ name, text: typeof value === "string" ? value : (JSON.stringify(value) ?? "") }),
  );
  // A harness's script holds its commands.
  const command = action.command !== undefined && fields.length === 1 ? fields[0]?.text : action.command;
  // What was written into a file can be read there.
  if (action.kind === "edit" && action.paths.length > 0 && !(command && command.length <= COMMAND_CHARS))
    return { settings: "", subject: [...opening(command ?? "", ARGUMENT_CHARS), ...action.paths] };
  if (command !== undefined) return { settings: "", subject: opening(command, COMMAND_CHARS) };
  const short = fields.filter(({ text }) => text.length < SETTING_CHARS && !text.includes("\n"));
  const long = fields.filter((field) => !short.includes(field));
  return {
    settings: preview(short.map(({ name, text }) => `${name}=${text}`).join(" "), ARGUMENT_CHARS),
    subject: opening(long.map(({ text }) => text).join("\n"), ARGUMENT_CHARS),
  };
}

function opening(text: string, chars: number): string[] {
  const start = text.length > chars ? `${head(text, chars)}…` : text;
  return start.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
}
