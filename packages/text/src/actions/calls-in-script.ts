import { harnessFacts } from "../results/harnesses.js";

const MAX_CHARS = 200_000;
const MAX_CALLS = 40;
const SCRIPTS = harnessFacts("script");
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|\x60[^\x60\\]*(?:\\.[^\x60\\]*)*\x60`;
const COMMAND = new RegExp(String.raw`^\s*\{[^]*?\b(?:cmd|command)["']?\s*:\s*(${STRING})`, "s");
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r" };

const unescaped = (source: string): string => source.replace(/\\(.)/gs, (_, char: string) => ESCAPED[char] ?? char);

/**
 * The tools that a script calls, where a harness has the model write one. Only a command that is written out in its
 * call is found. Any other call gets the whole script as its input, since a patch is often built ahead of the call.
 */
export function callsInScript(tool: string, input: unknown): { name: string; input: unknown }[] {
  const pattern = SCRIPTS.find((script) => script.tool === tool)?.call;
  const source = pattern && (typeof input === "object" && input ? Object.values(input)[0] : input);
  if (!pattern || typeof source !== "string") return [];
  const script = source.slice(0, MAX_CHARS);
  const calls = [...script.matchAll(pattern)].slice(0, MAX_CALLS);
  return calls.map((call, index) => {
    const literal = COMMAND.exec(script.slice(call.index + call[0].length, calls[index + 1]?.index))?.[1];
    const name = call[1] ?? "";
    if (literal) return { name, input: { command: unescaped(literal.slice(1, -1)) } };
    return { name, input: name.includes("patch") ? { patch: unescaped(script) } : {} };
  });
}
