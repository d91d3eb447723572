import type { NoteReport, RecordEntry } from "@rb/types";

const WARNING_SHARE = 0.9;

export function budgetNote(
  budget: number | undefined,
  past: readonly RecordEntry[],
  told: ReadonlySet<string>,
): NoteReport[] {
  if (budget === undefined || told.has("token_budget")) return [];
  const used = past.reduce((sum, { tokens }) => sum + tokens, 0);
  if (used < budget * WARNING_SHARE) return [];
  return [
    {
      source: "token_budget",
      text: `This run has used ${used} of its ${budget} tokens. Little room is left for new work.`,
    },
  ];
}
