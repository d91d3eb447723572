import type { ScanName } from "./scans.js";

export interface ExecRequest {
  readonly code: string;
  /** What `hist` holds, as JSON. */
  readonly history: string;
  readonly timeoutMs: number;
  readonly searchTimeoutMs: number;
  readonly maxOutputChars: number;
  readonly maxAppendChars: number;
  readonly maxSubQueryChars: number;
  readonly subQueriesLeft: number;
  readonly allowFinal: boolean;
}

export interface Citation {
  readonly line: number;
  readonly snippet: string;
  readonly note: string;
}

export interface ExecResult {
  readonly printed: string;
  /** The last expression's value, as text. */
  readonly value?: string;
  /** Whether `printed` or `value` lost its end. */
  readonly cut: boolean;
  readonly error?: string;
  /** The engine is in no state to go on, and must be replaced. */
  readonly broken: boolean;
  readonly variables: readonly string[];
  readonly appended: string;
  readonly citations: readonly Citation[];
  readonly final?: string;
}

export type Job =
  | { readonly kind: "exec"; readonly request: ExecRequest; readonly wasmModule: object }
  | { readonly kind: "scan"; readonly name: ScanName; readonly args: readonly unknown[]; readonly timeoutMs: number };

export interface Answer {
  readonly kind: "answer";
  readonly id: number;
  readonly ok: boolean;
  readonly text: string;
}

/** A job has `text` only when it differs from that of the job before. */
export type ToWorker = (Job & { readonly text?: string }) | Answer;

export interface Ask {
  readonly kind: "ask";
  readonly id: number;
  readonly prompt: string;
  readonly slice: string;
}

export type FromWorker =
  | Ask
  /** The engine is loaded, and the job's clock runs. */
  | { readonly kind: "started" }
  | { readonly kind: "done"; readonly result: unknown }
  | { readonly kind: "failed"; readonly message: string };

export const timeoutMessage = (ms: number): string => `The code was stopped at its time limit of ${ms} ms.`;
