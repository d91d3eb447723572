import { dirname, join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { z } from "zod";
import { type Client, directToLoopback } from "./client.js";
import { foldersUp, readSettings } from "./read-settings.js";

/** The variable that each vendor's SDK reads, the one that LiteLLM and LangChain also read, and what ends a base URL. */
const PROVIDERS = [
  { name: "anthropic", variable: "ANTHROPIC_BASE_URL", older: "ANTHROPIC_API_BASE", path: "" },
  { name: "openai", variable: "OPENAI_BASE_URL", older: "OPENAI_API_BASE", path: "/v1" },
  { name: "gemini", variable: "GOOGLE_GEMINI_BASE_URL", older: undefined, path: "" },
] as const;

export const anyCommand: Client = {
  route(args, given) {
    const { env } = process;
    const dotEnvs = dotEnvsNear(args);
    const fileWith = (...names: string[]) => dotEnvs.find(({ values }) => names.some((name) => values[name]))?.file;
    // Azure's client for Node prefers OPENAI_BASE_URL to its own endpoint, and would send its key there.
    const usesAzure = env.AZURE_OPENAI_ENDPOINT || env.AZURE_OPENAI_API_KEY || fileWith("AZURE_OPENAI_API_KEY");
    const routes = PROVIDERS.map(({ name, variable, older = variable, path }) => {
      const own = given[name] ? undefined : env[variable] || env[older];
      // The command may or may not load that file, and rb's variable would win over it.
      const isGuess = !own && !given[name];
      const file = isGuess && fileWith(variable, older);
      if (file) throw new Error(`${file} has a base URL for ${name}. Export it, or pass --upstream ${name}=URL.`);
      if (isGuess && name === "openai" && usesAzure)
        throw new Error("Azure OpenAI is set up here. Say where OPENAI_BASE_URL leads with --upstream openai=URL.");
      return { name, own, variables: env[older] ? [variable, older] : [variable], path: own ? name : name + path };
    });
    return {
      upstreams: Object.fromEntries(routes.map(({ name, own }) => [name, own])),
      launch({ url }) {
        const baseUrls = routes.flatMap(({ variables, path }) => variables.map((each) => [each, `${url}/${path}`]));
        return { args, env: { ...directToLoopback(), ...Object.fromEntries(baseUrls) } };
      },
    };
  },
};

/** The files that a dotenv library may load. Python's looks upward from the script. */
function dotEnvsNear(args: readonly string[]): { file: string; values: Record<string, string> }[] {
  const scripts = args.filter((arg) => /^\S+\.(?:py|[cm]?[jt]s)$/.test(arg));
  const folders = new Set(
    [process.cwd(), ...scripts.map((script) => dirname(resolve(script)))].flatMap((each) => foldersUp(each)),
  );
  return [...folders]
    .flatMap((folder) => [join(folder, ".env"), join(folder, ".env.local")])
    .map((file) => ({ file, values: readSettings(file, z.record(z.string(), z.string()), parseEnv) ?? {} }));
}
