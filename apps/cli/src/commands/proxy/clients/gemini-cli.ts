import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { z } from "zod";
import { type Client, directToLoopback } from "./client.js";
import { foldersUp, readSettings } from "./read-settings.js";

const settingsSchema = z.object({
  security: z.object({ auth: z.object({ selectedType: z.string().optional() }).optional() }).optional(),
  tools: z.object({ sandbox: z.unknown().optional() }).optional(),
});
const dotEnvSchema = z.object({ GOOGLE_GEMINI_BASE_URL: z.string().optional() });

/** It takes MCP servers only from the user's own settings, so rb cannot give it `read_output`. */
export const geminiCli: Client = {
  npmPackage: "@google/gemini-cli",
  resume: "--resume",
  route(args, given) {
    const home = process.env.GEMINI_CLI_HOME || homedir();
    const settings = [".", home].map((folder) =>
      readSettings(join(folder, ".gemini", "settings.json"), settingsSchema),
    );
    const signIn = settings.map((each) => each?.security?.auth?.selectedType).find(Boolean);
    // With no sign-in selected, a base URL makes it refuse to start. With another, the base URL is ignored.
    if (signIn !== "gemini-api-key")
      throw new Error('Gemini CLI takes a base URL only once you have chosen "Use Gemini API key" under /auth.');
    if (isSandboxed(args, settings[0]?.tools?.sandbox ?? settings[1]?.tools?.sandbox))
      throw new Error("Gemini CLI's sandbox cannot reach a proxy on loopback.");
    const gemini = given.gemini ?? (process.env.GOOGLE_GEMINI_BASE_URL || baseUrlInDotEnv(home));
    return {
      upstreams: { gemini },
      launch: ({ url }) => ({ args, env: { ...directToLoopback(), GOOGLE_GEMINI_BASE_URL: `${url}/gemini` } }),
    };
  },
};

/** Its variable wins over its option, and that over its setting. */
function isSandboxed(args: readonly string[], setting: unknown): boolean {
  const { GEMINI_SANDBOX: variable } = process.env;
  if (variable) return !/^(?:0|false)$/i.test(variable);
  const isOn = z.object({ enabled: z.boolean() }).safeParse(setting).data?.enabled ?? Boolean(setting);
  return isOn || args.some((arg) => /^(?:-s|--sandbox(?:=true)?)$/.test(arg));
}

/** It reads only the nearest such file, and a project's only if the user trusts that project. */
function baseUrlInDotEnv(home: string): string | undefined {
  const filesIn = (folder: string) => [join(folder, ".gemini", ".env"), join(folder, ".env")];
  const file = [...foldersUp(), home].flatMap(filesIn).find(existsSync);
  const baseUrl = file && readSettings(file, dotEnvSchema, parseEnv)?.GOOGLE_GEMINI_BASE_URL;
  if (baseUrl && !filesIn(home).includes(file))
    throw new Error(`${file} has a base URL. If you trust it, export it or pass --upstream gemini=URL.`);
  return baseUrl || undefined;
}
