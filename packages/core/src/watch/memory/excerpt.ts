import { head, maskSecrets, preview } from "@rb/text";
import { printable } from "@rb/text/internal";

/**
 * Others' text, fit to stand between quotation marks in a note: one short line that cannot close the quotation or open a
 * block of its own. Secrets are masked before the cut, which could leave too little of one to recognise.
 */
export const excerpt = (text: string, chars: number): string =>
  preview(printable(maskSecrets(head(text.trimStart(), chars + 300))), chars)
    .replaceAll('"', "'")
    .replace(/\[(REASONBLOCKS)\]/gi, "($1)");
