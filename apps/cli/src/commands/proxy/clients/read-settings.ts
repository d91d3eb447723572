import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { parseJSON5 } from "confbox/json5";
import type { z } from "zod";

/** A client's settings. The error names only their place, since a parser's message would quote keys. */
export function parseSettings<Settings>(
  place: string,
  text: string,
  schema: z.ZodType<Settings>,
  parse: (text: string) => unknown = parseJSON5,
): Settings {
  try {
    return schema.parse(text.trim() ? parse(text) : {});
  } catch {
    throw new Error(`Cannot read the settings in ${place}.`);
  }
}

/** Undefined if there is no such file. */
export function readSettings<Settings>(
  file: string,
  schema: z.ZodType<Settings>,
  parse: (text: string) => unknown = parseJSON5,
): Settings | undefined {
  try {
    return parseSettings(file, new TextDecoder().decode(readFileSync(file)), schema, parse);
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EISDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

/** A folder, then each one above it. */
export const foldersUp = (folder = process.cwd()): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersUp(dirname(folder))];

/** The values of one of a client's options, and its arguments without that option. */
export function takeOption(
  args: readonly string[],
  name: string,
  short?: string,
): { values: string[]; rest: string[] } {
  const options = { [name]: { type: "string", ...(short && { short }) } } as const;
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const found = tokens.flatMap((token) =>
    token.kind === "option" &&
    token.name === name &&
    token.value !== undefined &&
    args[token.index]?.startsWith(token.rawName)
      ? { value: token.value, indexes: token.inlineValue ? [token.index] : [token.index, token.index + 1] }
      : [],
  );
  const taken = new Set(found.flatMap(({ indexes }) => indexes));
  return { values: found.map(({ value }) => value), rest: args.filter((_, index) => !taken.has(index)) };
}
