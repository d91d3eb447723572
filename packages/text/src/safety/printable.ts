import { stripVTControlCharacters } from "node:util";

/** `text` with nothing that a terminal would act on: no escape codes, controls or direction overrides. */
export const printable = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "")
    .toWellFormed();
