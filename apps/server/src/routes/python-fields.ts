import type { Pattern } from "@rb/types";

/** A pattern's texts under the names that the ReasonBlocks Python SDK reads. It drops a pattern that lacks one. */
export function pythonFields({ tier, failureType, fields: { situation, deadEnds, unlock } }: Pattern): object {
  // Without its own prompt, a rule reaches some models as a stock question about citations.
  if (tier === "e3") return { instruction: unlock, meta_reasoning_prompt: unlock };
  const tried = deadEnds.join("\n") || "None is on record.";
  if (tier === "e1") {
    const recommended_action = unlock || `None is on record. These did not help:\n${tried}`;
    return { task_context_embedding_text: situation, observation: tried, recommended_action };
  }
  return {
    trigger_state: { trajectory_description: situation },
    diagnosis: `This resembles a known failure${failureType ? ` (${failureType.replaceAll("_", " ")})` : ""}.`,
    intervention: unlock,
    anti_pattern: tried,
  };
}
