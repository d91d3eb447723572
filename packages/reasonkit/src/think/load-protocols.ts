import { OptionError } from "@rb/types";
import { messageOf, parseOptions } from "@rb/types/internal";
import { ConfigurationError } from "../errors.js";
import { BUILT_IN_PROTOCOLS } from "./built-in-protocols.js";
import { type Profile, protocolFileSchema, type ThinkTool } from "./protocol-schema.js";

export interface Protocols {
  tools: Map<string, ThinkTool>;
  profiles: Map<string, Profile>;
}

const MAX_YAML_CHARS = 200_000;

let builtIn: Promise<Protocols> | undefined;

/** The built-in tools and profiles, and those of the user's YAML, which replace any of the same name. */
export async function loadProtocols(yaml?: string): Promise<Protocols> {
  builtIn ??= extend({ tools: new Map(), profiles: new Map() }, BUILT_IN_PROTOCOLS);
  return yaml === undefined ? builtIn : extend(await builtIn, yaml);
}

/** The entry of this name, or an error that lists the choices. */
export function lookUp<Entry>(entries: Map<string, Entry>, kind: string, name: string): Entry {
  const entry = entries.get(name);
  if (entry) return entry;
  throw new ConfigurationError(`There is no ${kind} "${name}". Choose from ${[...entries.keys()].join(", ")}.`);
}

async function extend(base: Protocols, yaml: string): Promise<Protocols> {
  const file = await readYaml(yaml);
  const tools = new Map([...base.tools, ...Object.entries(file.tools ?? {})]);
  const profiles = new Map([...base.profiles, ...Object.entries(file.profiles ?? {})]);
  for (const { chain } of profiles.values()) for (const { tool } of chain) lookUp(tools, "tool", tool);
  return { tools, profiles };
}

async function readYaml(yaml: string) {
  // Loaded here, so that users of `enhance` never pay for it.
  const { parse } = await import("yaml");
  try {
    if (yaml.length > MAX_YAML_CHARS) throw new Error(`they are longer than ${MAX_YAML_CHARS} characters`);
    const document: unknown = parse(yaml, { merge: true, logLevel: "error" });
    if (typeof document !== "object" || !document) throw new Error("expected YAML text with tools: or profiles:");
    return parseOptions(protocolFileSchema, document);
  } catch (cause) {
    const problem = OptionError.isInstance(cause)
      ? cause.message.replace(/^Invalid option /, "at ").replace("no such option", "no such key")
      : messageOf(cause).replace(/:?\n.*/s, "");
    throw new ConfigurationError(`Invalid protocols: ${problem}`, { cause });
  }
}
