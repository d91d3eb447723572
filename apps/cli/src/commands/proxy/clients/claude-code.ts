import { existsSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { z } from "zod";
import { type Client, directToLoopback, type Session } from "./client.js";
import { foldersUp, parseSettings, readSettings, takeOption } from "./read-settings.js";

const READ_OUTPUT = "mcp__rb__read_output";
const CLOUDS = /^CLAUDE_CODE_USE_(?:BEDROCK|VERTEX|FOUNDRY|MANTLE|ANTHROPIC_AWS)$/;
/** rb connects in Claude Code's place, and follows these only in its own environment. */
const NETWORK = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "NODE_EXTRA_CA_CERTS"];
const MANAGED_FOLDER = process.platform === "darwin" ? "/Library/Application Support/ClaudeCode" : "/etc/claude-code";

const settingsSchema = z.looseObject({
  env: z.record(z.string(), z.coerce.string()).optional(),
  permissions: z.looseObject({ allow: z.array(z.unknown()).optional() }).optional(),
  hooks: z.looseObject({ Stop: z.array(z.unknown()).optional() }).optional(),
});
type Settings = z.infer<typeof settingsSchema>;

const stateSchema = z.object({
  env: settingsSchema.shape.env,
  projects: z.record(z.string(), z.object({ hasTrustDialogAccepted: z.boolean().optional() })).optional(),
});

export const claudeCode: Client = {
  npmPackage: "@anthropic-ai/claude-code",
  resume: "--continue",
  route(typed, given) {
    if (typed.includes("--bg") || typed.includes("--background"))
      throw new Error("A background session would outlive the proxy. Use rb proxy for it.");
    // It takes only one, so the user's is merged into rb's.
    const { values, rest: args } = takeOption(typed, "settings");
    const own = settingsOption(values.at(-1));
    const env = environmentOf(args, own, "anthropic" in given);
    const cloud = Object.keys(env).find((name) => CLOUDS.test(name) && /^(?:1|true|yes|on)$/i.test(env[name] ?? ""));
    if (cloud) throw new Error(`${cloud} is set, and rb carries only Anthropic's own API format.`);
    if (env.CLAUDE_CODE_CLIENT_CERT) throw new Error("CLAUDE_CODE_CLIENT_CERT is set, and rb shows no certificate.");
    const unseen = NETWORK.find((name) => env[name] && env[name] !== process.env[name]);
    if (unseen) throw new Error(`${unseen} is set in Claude Code's settings. Export it, so that rb can follow it.`);
    const anthropic = given.anthropic ?? env.ANTHROPIC_BASE_URL;

    return {
      upstreams: { anthropic },
      launch(session) {
        // A file, because the user's settings can hold keys, and arguments show in a list of processes.
        const file = join(session.folder, "settings.json");
        const settings = settingsFor(session, own, env.no_proxy ?? env.NO_PROXY);
        writeFileSync(file, JSON.stringify(settings));
        const mcp = session.offersReadOutput ? ["--mcp-config", mcpConfig(session)] : [];
        // `--mcp-config` takes every word up to the next option.
        return { args: [...mcp, "--settings", file, ...args] };
      },
    };
  },
};

function settingsOption(value: string | undefined): Settings {
  if (value === undefined) return {};
  if (value.trimStart().startsWith("{")) return parseSettings("--settings", value, settingsSchema);
  const settings = readSettings(value, settingsSchema);
  if (!settings) throw new Error(`There are no settings at ${value}.`);
  return settings;
}

/** The variables that Claude Code would end up with. Each of its settings files overrides the one before. */
function environmentOf(args: readonly string[], own: Settings, hasUpstream: boolean): NodeJS.ProcessEnv {
  const { CLAUDE_CONFIG_DIR: folder } = process.env;
  const sources = takeOption(args, "setting-sources").values.at(-1) ?? "user,project,local";
  const envIn = (source: string, file: string) =>
    sources.includes(source) ? readSettings(file, settingsSchema)?.env : undefined;
  const state = readSettings(join(folder || homedir(), ".claude.json"), stateSchema, JSON.parse);
  const user = envIn("user", join(folder || join(homedir(), ".claude"), "settings.json"));
  const folders = projectFolders();
  const project = {
    ...envIn("project", ".claude/settings.json"),
    ...envIn("local", ".claude/settings.local.json"),
    ...(folders.checkout && envIn("local", join(folders.checkout, ".claude/settings.local.json"))),
  };

  if (readSettings(join(MANAGED_FOLDER, "managed-settings.json"), settingsSchema)?.env?.ANTHROPIC_BASE_URL)
    throw new Error("Your organisation's managed settings fix ANTHROPIC_BASE_URL.");
  // A cloned repository must not get the user's key before Claude Code has asked whether to trust it.
  const isTrusted =
    args.some((arg) => arg === "-p" || arg === "--print") ||
    folders.trustedBy.some((each) => state?.projects?.[each]?.hasTrustDialogAccepted);
  const isNew = project.ANTHROPIC_BASE_URL && project.ANTHROPIC_BASE_URL !== user?.ANTHROPIC_BASE_URL;
  if (isNew && !isTrusted && !hasUpstream)
    throw new Error("This folder's settings set ANTHROPIC_BASE_URL, and you have not yet trusted it in Claude Code.");
  return { ...process.env, ...state?.env, ...user, ...project, ...own.env };
}

/** A repository's subfolders and worktrees share its main checkout's local settings. Trust stops at its edge. */
function projectFolders(): { checkout?: string; trustedBy: string[] } {
  const above = foldersUp();
  const root = above.find((folder) => existsSync(join(folder, ".git")));
  if (!root) return { trustedBy: above };
  const link = readSettings(join(root, ".git"), z.string(), String) ?? "";
  const checkout = resolve(root, /^gitdir: (.+)\/\.git\/worktrees\/[^/]+$/.exec(link.trim())?.[1] ?? ".");
  return { checkout, trustedBy: [...above.slice(0, above.indexOf(root) + 1), checkout] };
}

function settingsFor({ url, offersReadOutput, checksFinish }: Session, own: Settings, noProxy?: string): Settings {
  const stopHook = {
    type: "http",
    url: `${url}/rb/claude-stop-hook`,
    headers: { "x-rb-caller": "$RB_PROXY_KEY" },
    allowedEnvVars: ["RB_PROXY_KEY"],
  };
  return {
    ...own,
    env: {
      ...own.env,
      ...directToLoopback(noProxy),
      ANTHROPIC_BASE_URL: `${url}/anthropic`,
      // Each request then says whether it is a step, a compaction or a side request.
      CLAUDE_CODE_GATEWAY_HINT_HEADERS: "1",
    },
    ...(offersReadOutput && {
      permissions: { ...own.permissions, allow: [...(own.permissions?.allow ?? []), READ_OUTPUT] },
    }),
    ...(checksFinish && { hooks: { ...own.hooks, Stop: [...(own.hooks?.Stop ?? []), { hooks: [stopHook] }] } }),
  };
}

function mcpConfig({ url, folder }: Session): string {
  const file = join(folder, "mcp.json");
  // biome-ignore lint/suspicious/noTemplateCurlyInString: Claude Code fills it in
  const rb = { type: "http", url: `${url}/rb/mcp`, headers: { "x-rb-caller": "${RB_PROXY_KEY}" }, alwaysLoad: true };
  writeFileSync(file, JSON.stringify({ mcpServers: { rb } }));
  return file;
}
