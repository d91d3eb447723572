import type { NoteReport, RecordEntry } from "@rb/types";

/** The block that carries guidance to the model. Empty when there is none. */
export const renderBlock = (notes: readonly { readonly text: string }[]): string =>
  notes.length === 0 ? "" : ["[REASONBLOCKS]", ...notes.map(({ text }) => text)].join("\n").toWellFormed();

interface Placement {
  /** The user asked for guidance in the system prompt. */
  readonly inSystem: boolean;
  readonly bound: boolean;
  readonly past: readonly RecordEntry[];
}

/** Puts a call's notes after its newest message or, where that is asked for and safe, in the system prompt. */
export function placeNotes(
  notes: readonly NoteReport[],
  { inSystem, bound, past }: Placement,
): Pick<RecordEntry, "notes" | "block" | "systemSuffix"> {
  if (inSystem && !bound) {
    const standing = past.flatMap((entry) => entry.notes.filter((note) => note.inSystem && note.source === "e3"));
    const systemSuffix = renderBlock([...standing, ...notes]);
    return { notes: notes.map((note) => ({ ...note, inSystem })), ...(systemSuffix && { systemSuffix }) };
  }
  const block = renderBlock(notes);
  const systemSuffix = past.at(-1)?.systemSuffix;
  return { notes: [...notes], ...(block && { block }), ...(systemSuffix && { systemSuffix }) };
}
