import { READ_OUTPUT } from "../restore/make-read-output-tool.js";

// What has been done to a result is read back from these markers, so that the record needs to hold only text.

/**
 * `Shortened` before it was first sent, or only `Tidied` with every line kept. `Outlined` when old, `Compacted` as JSON,
 * `Rewritten` by a hook, or with words dropped.
 */
export type Treatment = "Shortened" | "Tidied" | "Outlined" | "Compacted" | "Rewritten" | "Terse" | "Very terse";

const FOOTER = /\n\[(Shortened|Tidied|Outlined|Compacted|Rewritten|Terse|Very terse)[:;] [^\n]*\]$/;
const GAP = /^\[(\d+)-(\d+) (?:cut|(same) as in (?:your call|the result) (\d*))/;

/** The last line of every shortened result. */
export const footer = (treatment: Treatment, handle: string, canRestore: boolean): string =>
  canRestore ? `\n[${treatment}: ${READ_OUTPUT} ${handle}]` : `\n[${treatment}; handle ${handle}]`;

export const treatmentOf = (text: string): Treatment | undefined =>
  FOOTER.exec(text.slice(-100))?.[1] as Treatment | undefined;

export const withoutFooter = (text: string): string =>
  treatmentOf(text) ? text.slice(0, text.lastIndexOf("\n")) : text;

/** Stands for lines that were left out. `about` says what they held. */
export const cutMarker = (from: number, to: number, about: string): string =>
  `[${from}-${to} cut${about && `; ${about}`}]`;

/** Stands for lines that the model can read `turnsBack` replies further up. */
export function sameMarker(from: number, to: number, turnsBack: number, inCall: boolean): string {
  const place = inCall ? "your call" : "the result";
  if (turnsBack === 0) return `[${from}-${to} same as in ${place} above]`;
  return `[${from}-${to} same as in ${place} ${turnsBack} ${turnsBack === 1 ? "turn" : "turns"} back]`;
}

/** `turnsBack` is absent for a cut. */
export function parseGap(line: string): { from: number; to: number; turnsBack?: number } | undefined {
  const gap = line.startsWith("[") ? GAP.exec(line) : null;
  return gap ? { from: Number(gap[1]), to: Number(gap[2]), ...(gap[3] && { turnsBack: Number(gap[4]) }) } : undefined;
}

/** Whether a rendered text leaves anything out: lines, or the middle of one. */
export const hasMarker = (body: string): boolean => /^\[\d+-\d+ (?:cut|same)|chars cut …\]/m.test(body);
