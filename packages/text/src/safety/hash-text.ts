import { hash } from "node:crypto";

/** Sixteen hex digits that stand for `text`. Stored records hold them, so the function can never change. */
export const hashText = (text: string): string => hash("sha256", text).slice(0, 16);
