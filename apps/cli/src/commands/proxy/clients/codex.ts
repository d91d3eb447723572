import { homedir } from "node:os";
import { join } from "node:path";
import { parseTOML } from "confbox/toml";
import { z } from "zod";
import { type Client, directToLoopback } from "./client.js";
import { readSettings, takeOption } from "./read-settings.js";

const configSchema = z.object({
  model_provider: z.string().optional(),
  openai_base_url: z.string().optional(),
  model_providers: z.record(z.string(), z.object({ base_url: z.string().optional() })).optional(),
});

/** With a ChatGPT login it would pack its requests with zstd, which the proxy passes on unread. */
const UNPACKED = "features.enable_request_compression=false";

export const codex: Client = {
  npmPackage: "@openai/codex",
  resume: "resume --last",
  route(typed, given) {
    if (typed.includes("--oss")) throw new Error("With --oss, Codex chooses its own address.");
    const { values: overrides, rest: args } = takeOption(typed, "config", "c");
    const config = configOf(args, overrides);
    const provider = config.get("model_provider") ?? "openai";
    const setting = provider === "openai" ? "openai_base_url" : `model_providers.${provider}.base_url`;
    const own = given.openai ? undefined : config.get(setting);
    if (!own && !given.openai && provider !== "openai")
      throw new Error(`Codex's provider ${provider} has no base_url.`);

    return {
      upstreams: { openai: own },
      launch({ url, offersReadOutput }) {
        const baseUrl = `${setting}="${url}/openai${own ? "" : "/v1"}"`;
        // Without the last two, the tool is missing from the first request, and the model has to search for it.
        const server = [
          `url="${url}/rb/mcp"`,
          'bearer_token_env_var="RB_PROXY_KEY"',
          "required=true",
          'omit_tools_from=["deferred"]',
        ];
        const mcp = `mcp_servers.rb={${server.join(",")}}`;
        // The last one wins, so the user's go before rb's.
        const all = [...overrides, baseUrl, UNPACKED, ...(offersReadOutput ? [mcp] : [])];
        return { args: [...all.flatMap((each) => ["-c", each]), ...args], env: directToLoopback() };
      },
    };
  },
};

/** The settings that say where requests go, by their dotted names. */
function configOf(args: readonly string[], overrides: readonly string[]): Map<string, string> {
  const home = process.env.CODEX_HOME || join(homedir(), ".codex");
  const profile = takeOption(args, "profile", "p").values.at(-1);
  const files = [
    "/etc/codex/config.toml",
    ...(args.includes("--ignore-user-config") ? [] : [join(home, "config.toml")]),
    ...(profile ? [join(home, `${profile}.config.toml`)] : []),
  ];
  const layers = [...files.map((file) => readSettings(file, configSchema, parseTOML)), ...overrides.map(parseOverride)];
  const config = new Map<string, string>();
  for (const { model_providers: providers = {}, ...own } of layers.map((layer) => layer ?? {})) {
    const urls = Object.entries(providers).map(([name, { base_url }]) => [
      `model_providers.${name}.base_url`,
      base_url,
    ]);
    for (const [name, value] of [...Object.entries(own), ...urls]) if (name && value) config.set(name, value);
  }
  return config;
}

/** As Codex reads it: a value that is not TOML is a string. */
function parseOverride(override: string): z.infer<typeof configSchema> | undefined {
  for (const line of [override, override.replace(/=(.*)/s, (_, value: string) => `=${JSON.stringify(value.trim())}`)]) {
    try {
      return configSchema.parse(parseTOML(line));
    } catch {}
  }
  return undefined;
}
