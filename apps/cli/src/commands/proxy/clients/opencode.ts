import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { VENDORS } from "@rb/proxy/server";
import { z } from "zod";
import { type Client, directToLoopback } from "./client.js";
import { foldersUp, parseSettings, readSettings, takeOption } from "./read-settings.js";

/** OpenCode's name for each vendor, with rb's, the end of its base URL, and the variables that sign a user in. */
const VENDOR_PROVIDERS = new Map([
  ["anthropic", { name: "anthropic", path: "/v1", keys: ["ANTHROPIC_API_KEY"], variable: "ANTHROPIC_BASE_URL" }],
  ["openai", { name: "openai", path: "/v1", keys: ["OPENAI_API_KEY"], variable: "OPENAI_BASE_URL" }],
  [
    "google",
    { name: "gemini", path: "/v1beta", keys: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY"], variable: "" },
  ],
] as const);

const providerSchema = z.looseObject({ options: z.looseObject({ baseURL: z.string().optional() }).optional() });
const configSchema = z.looseObject({
  provider: z.record(z.string(), providerSchema).optional(),
  mcp: z.looseObject({}).optional(),
});
type Config = z.infer<typeof configSchema>;

export const openCode: Client = {
  npmPackage: "opencode-ai",
  resume: "--continue",
  route(args, given) {
    const { env } = process;
    const inline = parseSettings("OPENCODE_CONFIG_CONTENT", env.OPENCODE_CONFIG_CONTENT ?? "", configSchema);
    const configured = new Map<string, string | undefined>();
    for (const config of [...configFiles(args).map((file) => readSettings(file, configSchema)), inline]) {
      for (const [id, { options }] of Object.entries(config?.provider ?? {}))
        configured.set(
          id,
          options?.baseURL?.replace(/\{env:(\w+)\}/g, (_, name) => env[name] ?? "") || configured.get(id),
        );
    }
    const dataFolder = env.XDG_DATA_HOME || join(homedir(), ".local", "share");
    const signedIn = readSettings(join(dataFolder, "opencode", "auth.json"), z.looseObject({})) ?? {};

    const upstreams: Record<string, string> = {};
    for (const [id, own] of configured) if (own) upstreams[id] = own;
    for (const [id, address] of Object.entries(given)) if (!(id in VENDORS)) upstreams[id] = address;
    for (const [id, { name, path, keys, variable }] of VENDOR_PROVIDERS) {
      // Naming a provider turns it on, so rb names only those that are on already.
      if (!configured.has(id) && !(id in signedIn) && !keys.some((key) => env[key])) continue;
      const address = given[name]?.replace(/\/*$/, path);
      upstreams[id] = address ?? upstreams[id] ?? (env[variable] || VENDORS[name] + path);
    }
    // An address that OpenCode has yet to fill in stays its own.
    const routed = Object.entries(upstreams).filter(
      ([id, address]) => /^\w[\w.-]*$/.test(id) && /^https?:[^{]*$/.test(address),
    );
    if (routed.length === 0)
      throw new Error("rb knows the address of none of OpenCode's providers. Give one with --upstream PROVIDER=URL.");

    return {
      upstreams: Object.fromEntries(routed),
      launch({ url, offersReadOutput }) {
        const provider = { ...inline.provider };
        for (const [id] of routed)
          provider[id] = { ...provider[id], options: { ...provider[id]?.options, baseURL: `${url}/${id}` } };
        const rb = {
          type: "remote",
          url: `${url}/rb/mcp`,
          headers: { "x-rb-caller": "{env:RB_PROXY_KEY}" },
          oauth: false,
        };
        const config: Config = { ...inline, provider, ...(offersReadOutput && { mcp: { ...inline.mcp, rb } }) };
        return { args, env: { ...directToLoopback(), OPENCODE_CONFIG_CONTENT: JSON.stringify(config) } };
      },
    };
  },
};

/** Each overrides the one before. */
function configFiles(args: readonly string[]): string[] {
  const { XDG_CONFIG_HOME, OPENCODE_CONFIG, OPENCODE_CONFIG_DIR, OPENCODE_DISABLE_PROJECT_CONFIG } = process.env;
  const global = join(XDG_CONFIG_HOME || join(homedir(), ".config"), "opencode");
  const named = takeOption(args, "dir").values.at(-1) ?? (args[0] && existsSync(args[0]) ? args[0] : ".");
  const above = OPENCODE_DISABLE_PROJECT_CONFIG ? [] : foldersUp(resolve(named));
  const project = above.slice(0, above.findIndex((folder) => existsSync(join(folder, ".git"))) + 1 || undefined);
  const filesIn = (folder: string) => [join(folder, "opencode.json"), join(folder, "opencode.jsonc")];
  return [
    join(global, "config.json"),
    ...filesIn(global),
    ...(OPENCODE_CONFIG ? [OPENCODE_CONFIG] : []),
    ...project.toReversed().flatMap(filesIn),
    ...[...project, homedir()].flatMap((folder) => filesIn(join(folder, ".opencode"))),
    ...(OPENCODE_CONFIG_DIR ? filesIn(OPENCODE_CONFIG_DIR) : []),
  ];
}
