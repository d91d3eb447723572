import { checkOptions } from "../errors.js";
import { loadProtocols, lookUp } from "./load-protocols.js";
import type { Profile } from "./protocol-schema.js";
import { type ThinkOptions, thinkOptionsSchema } from "./think-options.js";

/** The tools that these options choose, in order. Throws a `ConfigurationError` for a bad option. */
export async function loadChain(options: ThinkOptions) {
  const settings = checkOptions(thinkOptionsSchema, options);
  const { tools, profiles } = await loadProtocols(settings.protocols);
  const protocolId = settings.tools?.join("+") ?? settings.profile ?? "balanced";
  const profile: Omit<Profile, "description"> = settings.tools
    ? { min_confidence: 0, chain: settings.tools.map((tool) => ({ tool })) }
    : lookUp(profiles, "profile", protocolId);
  const chain = profile.chain.map((link) => ({ ...link, definition: lookUp(tools, "tool", link.tool) }));
  const readsSources = chain.some((link) => link.definition.steps.some(({ action }) => action === "gather_sources"));
  return { settings, protocolId, chain, minConfidence: profile.min_confidence, readsSources };
}
