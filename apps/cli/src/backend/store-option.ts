import { Option } from "commander";

export interface StoreFlags {
  readonly db: string;
}

/** `--db`, for every command that uses a store. It loads nothing, so `--help` stays quick. */
export const dbOption = (): Option => new Option("--db <file>", "the store").env("RB_DB").default(".rb/rb.db");
