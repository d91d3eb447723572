import { isAscii, isUtf8 } from "node:buffer";
import { isBinary } from "./read-lines.js";

/** One character for each byte, so that bytes of any encoding survive a string's methods. */
const asBytes = (text: string): string => Buffer.from(text).toString("latin1");

/** A file with `before` replaced by `after`, and every other byte as it was. Throws what the model should hear. */
export function replaceText(file: Buffer, before: string, after: string, all = false) {
  if (isBinary(file)) throw new Error("The file is binary or UTF-16, so it was not changed.");
  if (!isUtf8(file) && !isAscii(Buffer.from(before + after))) {
    throw new Error(
      "The file is not UTF-8, so it was not changed. Use only ASCII in old_string and new_string; the bytes around them are kept.",
    );
  }
  const content = file.toString("latin1");
  if (before === "") {
    if (content !== "") throw new Error("old_string can be empty only for an empty file.");
    return { bytes: Buffer.from(after), occurrences: 0 };
  }
  // Models write \n, whatever the file's line ends are.
  const usesCrlf = content.includes("\r\n") && !/(?<!\r)\n/.test(content) && !before.startsWith("\r");
  const inFile = (text: string) => asBytes(usesCrlf ? text.replace(/\r?\n/g, "\r\n") : text);
  const parts = content.split(inFile(before));
  const occurrences = parts.length - 1;
  if (occurrences === 0) throw new Error(`String not found in file: '${before}'`);
  if (occurrences > 1 && !all) {
    throw new Error(`old_string is in the file ${occurrences} times. Give more of the text around it, or replace_all.`);
  }
  return { bytes: Buffer.from(parts.join(inFile(after)), "latin1"), occurrences };
}
