import type { TranscriptMessage } from "@rb/types";
import { handleOf } from "./handle-of.js";

/** Each handle of the result at `index`, with the least history that `read_output` needs to answer it. */
export function originalsAt(messages: readonly TranscriptMessage[], index: number): [string, TranscriptMessage[]][] {
  const result = messages[index];
  return result?.role === "tool" ? [[handleOf(result), [result]]] : [];
}
