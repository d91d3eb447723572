import * as contextHelpers from "./context-helpers.js";
import * as dataHelpers from "./data-helpers.js";
import { extractors } from "./extractors.js";
import { forgetContext, host, readContext } from "./host.js";
import { recipe } from "./recipe-builder.js";
import { show } from "./show.js";
import { forgetSubQueries, settleSubQuery, subQueryHelpers } from "./sub-queries.js";
import * as textHelpers from "./text-helpers.js";

const MAX_ANSWER_CHARS = 1_000_000;
const MAX_ERROR_CHARS = 2_000;
const MAX_LISTED_VARIABLES = 1_000;
const { parse } = JSON;
const { keys } = Object;
const scope = globalThis as Record<string, unknown>;

let run = { history: "[]", maxOutputChars: 0, allowFinal: false, textChanged: true };

function print(...values: unknown[]): void {
  const { maxOutputChars } = run;
  host("print", values.map((value) => show(value, maxOutputChars)).join(" "));
}

const set_final = (value: unknown): void => host("final", show(value, MAX_ANSWER_CHARS));

const helpers: Record<string, unknown> = Object.freeze({
  ...contextHelpers,
  ...textHelpers,
  ...dataHelpers,
  ...extractors,
  ...subQueryHelpers,
  recipe,
  print,
  set_final,
});
// Code often takes a name such as `lines` for a variable. The helper is then still there, as `helpers.lines`.
Object.assign(scope, helpers);
Object.defineProperties(scope, {
  helpers: { value: helpers },
  console: { value: { log: print, info: print, warn: print, error: print, debug: print } },
  hist: { get: () => parse(run.history) },
  ctx: {
    get: readContext,
    set() {
      throw new TypeError("ctx is read-only. Use another name, or ctx_append.");
    },
  },
});

function finish(value: string | null, error: string | null): void {
  const variables = keys(scope).filter((name) => !(name in helpers) || scope[name] !== helpers[name]);
  host("done", value, error, variables.slice(0, MAX_LISTED_VARIABLES).join(" "));
}

export function begin(json: string): void {
  run = parse(json);
  if (run.textChanged) forgetContext();
  if (run.allowFinal && "Final" in scope) scope.Final = undefined;
  forgetSubQueries();
}

export async function watch(evaluation: Promise<{ value: unknown }>): Promise<void> {
  const watched = run;
  try {
    const value = await (await evaluation).value;
    if (watched !== run) return;
    if (run.allowFinal && scope.Final !== undefined) set_final(scope.Final);
    finish(value === undefined ? null : show(value, run.maxOutputChars), null);
  } catch (error) {
    if (watched === run) fail(error);
  }
}

export function fail(error: unknown): void {
  const line = error instanceof Error ? /\bcode:(\d+)/.exec(String(error.stack))?.[1] : undefined;
  const thrown = `${error instanceof Error ? "" : "Uncaught "}${show(error, MAX_ERROR_CHARS)}`;
  finish(null, line ? `${thrown} (line ${line})` : thrown);
}

export const settle = (json: string): void => settleSubQuery(parse(json));
