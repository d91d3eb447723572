import { parseEnv } from "node:util";
import { z } from "zod";
import { type Client, directToLoopback } from "./client.js";
import { readSettings } from "./read-settings.js";

/** The variable that each vendor's SDK reads, the one that LiteLLM and LangChain also read, and what ends a base URL. */
const PROVIDERS = [
  { name: "anthropic", variable: "ANTHROPIC_BASE_URL", older: "ANTHROPIC_API_BASE", path: "" },
  { name: "openai", variable: "OPENAI_BASE_URL", older: "OPENAI_API_BASE", path: "/v1" },
  { name: "gemini", variable: "GOOGLE_GEMINI_BASE_URL", older: undefined, path: "" },
] as const;

export const anyCommand: Client = {
  route(args, given) {
    const { env } = process;
    const dotEnv = readSettings(".env", z.record(z.string(), z.string()), parseEnv) ?? {};
    const routes = PROVIDERS.map(({ name, variable, older = variable, path }) => {
      const own = given[name] ? undefined : env[variable] || env[older];
      // The command may or may not load that file, and rb's variable would win over it.
      if (!own && !given[name] && (dotEnv[variable] || dotEnv[older]))
        throw new Error(`.env has a base URL for ${name}. Export it, or pass --upstream ${name}=URL.`);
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
