import { loadProtocols } from "./load-protocols.js";

export interface ProtocolList {
  tools: { id: string; description: string; steps: string[] }[];
  profiles: {
    id: string;
    description: string;
    min_confidence: number;
    chain: { tool: string; if_confidence_below?: number }[];
  }[];
}

/** The tools and profiles that `think` would know, given this YAML as its `protocols`. */
export async function listProtocols(protocols?: string): Promise<ProtocolList> {
  const { tools, profiles } = await loadProtocols(protocols);
  return {
    tools: Array.from(tools, ([id, { description, steps }]) => ({ id, description, steps: steps.map((it) => it.id) })),
    profiles: Array.from(profiles, ([id, profile]) => ({ id, ...structuredClone(profile) })),
  };
}
