import type { MemoryPack } from "./memory-pack.js";

/** One conversation's contexts, evidence and REPL, as the program around the model uses them. */
export interface RlmSession {
  /** Adds or replaces a context, and gives a line that describes it to a model. */
  load(contextId: string, text: string, source?: string): string;
  /** The same for a file of `files`. */
  loadFile(contextId: string, path: string): Promise<string>;
  /** What the model should see of another tool's result: itself or, if it is long, a preview and a context's name. */
  autoLoad(toolName: string, result: string): string;
  /** The answer given by `finalize` or `set_final` since the last call, if any. */
  takeAnswer(): string | undefined;
  /** Refills the sub-query budget. Call it when the user asks something new. */
  startQuestion(): void;
  snapshot(): MemoryPack;
  /** Replaces everything with a snapshot. A bad one throws, and changes nothing. */
  restore(pack: MemoryPack): void;
}
