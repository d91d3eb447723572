import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { RbError } from "@rb/types";
import { messageOf } from "@rb/types/internal";

const VERSION = 1;

const checksumOf = (json: string | Uint8Array): string => hash("sha256", json).slice(0, 16);

export const unreadable = (where: string, error: unknown): RbError =>
  new RbError(`The saved thread cannot be read from ${where}: ${messageOf(error)}`);

export function checkVersion(version: unknown): void {
  if (version !== VERSION) {
    throw new Error(`its version is ${JSON.stringify(version)}, and this rb reads version ${VERSION}`);
  }
}

/** The JSON that was saved, or undefined if there is no such file. LangGraph would take a damaged state on trust. */
export function readSaved(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const { version, checksum, data = null } = JSON.parse(readFileSync(file, "utf8")) ?? {};
    checkVersion(version);
    const json = JSON.stringify(data);
    if (checksumOf(json) !== checksum) throw new Error("its content does not match its checksum");
    return json;
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** `json` is as `JSON.stringify` writes it. By a rename, so that a crash leaves the old file or the new one. */
export function writeSaved(file: string, json: Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const start = Buffer.from(`{"version":${VERSION},"checksum":"${checksumOf(json)}","data":`);
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, Buffer.concat([start, json, Buffer.from("}")]), { mode: 0o600 });
  renameSync(draft, file);
}
