import type { DeclaredTools } from "@rb/text";
import { splitShell } from "@rb/text/internal";
import type { ToolCall } from "@rb/types";
import { actionOf } from "../calls/action-of.js";

/** What the call that made a result tells about it. */
export interface Origin {
  /** The agent wants to see this very text: it read, searched, compared, queried or fetched. */
  readonly wasAskedFor: boolean;
  /** A command ran, by a shell or by a tool that the user has declared so. A tool's name alone does not show that. */
  readonly ranCommand: boolean;
  readonly ranTests: boolean;
  readonly readsFile: boolean;
}

/** Programs that are run for what they print. */
const QUERIES = /^(?:curl|wget|https?|psql|mysql|sqlite3|duckdb|mongosh|redis-cli|aws|gcloud|az|gh|ps|du|df)$/;
/** In a pipe, these show that the agent has chosen the lines itself. */
const FILTERS = /^(?:[ef]?grep|rg|jq|yq|awk|sed|sort)$/;
const INTERPRETER = /^(?:python[\d.]*|node|tsx|deno|bun|ruby|perl|php|Rscript)$/;

export function originOf(call: ToolCall | undefined, declared: DeclaredTools | undefined): Origin {
  const { kind, parts, command } = actionOf(call, declared);
  const runs = parts.some((part) => part.kind === "run" || part.kind === "test");
  const reads = parts.some((part) => part.kind === "read" || part.kind === "search");
  const onlyEdits = !runs && (kind === "edit" || kind === "submit");
  return {
    wasAskedFor: reads || onlyEdits || (command !== undefined && isQuery(command, kind === "test")),
    ranCommand: command !== undefined || (runs && declared !== undefined && Object.hasOwn(declared, call?.name ?? "")),
    ranTests: kind === "test",
    readsFile: parts.some((part) => part.kind === "read" && part.paths.length > 0),
  };
}

const isQuery = (command: string, ranTests: boolean): boolean =>
  splitShell(command).some(({ words, input, piped }) => {
    const programs = words.slice(0, 6).map((word) => word.slice(word.lastIndexOf("/") + 1));
    if (piped && FILTERS.test(programs[0] ?? "")) return true;
    if (ranTests) return false;
    const isInlineScript = input !== "" || words.some((word) => /^-[cep]$/.test(word));
    return programs.some((name) => QUERIES.test(name) || (isInlineScript && INTERPRETER.test(name)));
  });
