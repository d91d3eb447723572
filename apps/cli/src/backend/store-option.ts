import { Option } from "commander";
import { nearestStore } from "./project-folder.js";

export interface StoreFlags {
  readonly db: string;
  /** Empty when a store was named, which then wins over a server that only the environment names. */
  readonly url?: string;
  readonly org?: string;
  /** False for what belongs to no project. */
  readonly project?: string | false;
}

// For every command that uses a store. They load nothing, so `--help` stays quick.

export const dbOption = (): Option =>
  new Option("--db <file|url>", "the store: a file, or postgres://...")
    .env("RB_DB")
    .default(nearestStore(), ".rb/rb.db, here or in a folder above")
    .implies({ url: "" });

export const urlOption = (): Option =>
  new Option("--url <address>", "an rb server to use instead, with REASONBLOCKS_API_KEY (env: REASONBLOCKS_BASE_URL)");

export const serverOf = ({ url }: StoreFlags): string | undefined =>
  (url ?? process.env.REASONBLOCKS_BASE_URL) || undefined;

const isAddress = (db: string) => /^\w{2,}:\/\//.test(db);

export const isPostgres = (db: string): boolean => /^postgres(?:ql)?:\/\//.test(db);

/** Where the flags point, without a password. */
export function placeOf(flags: StoreFlags): string {
  const place = serverOf(flags) ?? flags.db;
  return isAddress(place) ? place.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "") : place;
}
