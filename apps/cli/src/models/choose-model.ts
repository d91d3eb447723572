import { UsageError } from "../usage-error.js";
import type { ModelOptions } from "./model-options.js";

export interface ApiModel {
  provider: "anthropic" | "openai";
  id: string;
  apiKey: string;
  baseUrl?: string;
}

/** A model, with all that it takes to call it. An `ApiModel` holds a key, so print `modelName(choice)`. */
export type ModelChoice = ApiModel | { provider: "claude-cli"; id?: string };

const FORMS =
  "anthropic:ID (with ANTHROPIC_API_KEY), openai:ID (with OPENAI_API_KEY, or --base-url for a compatible server) " +
  "or claude-cli (with Claude Code installed)";

/** Local servers want no key, but the SDKs do not start without one. */
const NO_KEY = "none";

/** Reads `--model` and `--base-url`. Throws a `UsageError` that says what to set. */
export function chooseModel({ model, baseUrl }: ModelOptions, env = process.env): ModelChoice {
  const name = model?.trim();
  if (!name) throw new UsageError(`No model chosen. Pass --model, or set RB_MODEL, to ${FORMS}.`);
  // An id may have colons of its own, as in openai:llama3.2:1b.
  const [provider, ...idParts] = name.split(":");
  const id = idParts.join(":").trim();
  if (provider === "claude-cli") {
    if (baseUrl) throw new UsageError("--base-url does not apply to claude-cli, which uses Claude Code's settings.");
    return { provider, id: id || undefined };
  }
  if (provider !== "anthropic" && provider !== "openai") throw new UsageError(`Unknown model "${name}". Use ${FORMS}.`);
  if (!id) throw new UsageError(`"${name}" names no model. Write ${provider}:ID, with the provider's model id.`);

  const prefix = provider.toUpperCase();
  const address = baseUrl || env[`${prefix}_BASE_URL`] || undefined;
  if (address && !(/^https?:\/\//i.test(address) && URL.canParse(address))) {
    throw new UsageError(`${baseUrl ? "--base-url" : `${prefix}_BASE_URL`} must be an http:// or https:// address.`);
  }
  const apiKey = env[`${prefix}_API_KEY`]?.trim() || (address && NO_KEY);
  if (!apiKey) {
    throw new UsageError(
      `${name} needs a key. Set ${prefix}_API_KEY, or pass --base-url for a server that wants none.`,
    );
  }
  return { provider, id, apiKey, baseUrl: address };
}

/** The choice as `--model` spells it. */
export const modelName = ({ provider, id }: ModelChoice): string => (id ? `${provider}:${id}` : provider);
