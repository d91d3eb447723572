import { isDeepStrictEqual } from "node:util";
import { preview } from "@rb/text";
import { runIsolated } from "./run-isolated.js";
import type { TestCase } from "./tasks.js";

/** One line for each case that the code gets wrong. */
export async function failedCases(code: string, name: string, cases: TestCase[], signal?: AbortSignal) {
  const outcomes = await runIsolated(
    code,
    name,
    cases.map(({ args }) => args),
    signal,
  );
  return cases.flatMap(({ args, returns }, index) => {
    const { json = "", error } = outcomes[index] ?? {};
    if (!error && equals(json, returns)) return [];
    const wanted = `${name}(${JSON.stringify(args).slice(1, -1)}) should give ${JSON.stringify(returns)}`;
    return [`${wanted}, but ${error ? `failed: ${error}` : `gave ${preview(json, 200)}`}`];
  });
}

function equals(json: string, expected: unknown): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(json), expected);
  } catch {
    return false;
  }
}
