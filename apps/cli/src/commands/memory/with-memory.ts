import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { CodebaseMemory } from "@rb/memory";
import type { StoreFlags } from "../../backend/store-option.js";
import { withStore } from "../../backend/with-store.js";
import { UsageError } from "../../usage-error.js";

export interface MemoryFlags extends StoreFlags {
  readonly dir: string;
  readonly codebase?: string;
  readonly json?: boolean;
}

export const codebaseOf = ({ codebase, dir }: MemoryFlags): string => codebase ?? (basename(resolve(dir)) || "default");

/** A memory gives an agent an empty result when its backend fails. A command must fail instead. */
export function withMemory<Result>(
  flags: MemoryFlags,
  work: (memory: CodebaseMemory) => Promise<Result>,
  options?: { create: boolean },
): Promise<Result> {
  if (!statSync(flags.dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`--dir ${flags.dir} is not a folder.`);
  }
  return withStore(
    flags,
    async (backend) => {
      const errors: unknown[] = [];
      const onError = (error: unknown) => errors.push(error);
      const result = await work(
        new CodebaseMemory({ codebaseId: codebaseOf(flags), root: flags.dir, backend, onError }),
      );
      if (errors.length > 0) throw errors[0];
      return result;
    },
    options,
  );
}
