import { maskSecrets } from "@rb/text";
import { printable } from "@rb/text/internal";
import { messageOf } from "@rb/types/internal";

/** One line that is safe to show. */
export const describeProblem = (error: unknown): string =>
  printable(maskSecrets(messageOf(error))).replace(/\n\s*/g, " ");
