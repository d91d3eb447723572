import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Surface } from "./surface.js";

/** The entries under a heading of a help text, each on one line. */
const entriesUnder = (heading: string, help: string): string[] =>
  (new RegExp(`^${heading}:\n((?: .*\n)+)`, "m").exec(help)?.[1] ?? "")
    .split(/\n(?= {2}\S)/)
    .map((entry) => entry.trim().replace(/\n\s+/g, " "))
    .filter(Boolean);

function factsOfOption(entry: string): string[] {
  const [term = ""] = entry.split("  ");
  const flags = term.match(/(?<=^| )--?[\w-]+/g) ?? [];
  const choices = /choices: ((?:"[^"]*"(?:, )?)+)/.exec(entry)?.[1]?.match(/"[^"]*"/g) ?? [];
  const variable = /env: (\w+)/.exec(entry)?.[1];
  return [...flags, ...choices.map((choice) => `${flags.at(-1)} ${choice}`), ...(variable ? [`$${variable}`] : [])];
}

/** Each command of the built `rb`, with its flags, their choices and their variables, as its help gives them. */
export function commandSurface(root: string, words: readonly string[] = []): Surface {
  const help = execFileSync(process.execPath, [join(root, "apps/cli/dist/bin.js"), ...words, "--help"], {
    encoding: "utf8",
  });
  const commands = entriesUnder("Commands", help)
    .map((entry) => entry.split(/[ |]/)[0] ?? "")
    .filter((name) => name !== "help");
  return new Map([
    [["rb", ...words].join(" "), entriesUnder("Options", help).flatMap(factsOfOption)],
    ...commands.flatMap((name) => [...commandSurface(root, [...words, name])]),
  ]);
}
