import { hash } from "node:crypto";
import { maskSecrets } from "@rb/text";
import { normalizePath } from "@rb/text/internal";
import { type Finding, type NewFinding, RbError } from "@rb/types";
import { isDeeper, MAX_METADATA_DEPTH, messageOf } from "@rb/types/internal";
import type { FindingRow } from "../database/schema.js";
import { maskedJson } from "../masked-json.js";
import type { Document } from "../search/term-index.js";

/** In characters. `metadata` is measured as JSON. */
const LIMITS = { content: 8000, filePath: 512, findingType: 64, metadata: 64_000 } as const;

/** Throws, naming the field, when a finding is blank or past a limit. */
export function checkFinding(finding: NewFinding): void {
  if (finding.content.trim() === "") throw new RbError("A finding's content is blank.");
  const texts = { ...finding, metadata: metadataJson(finding) };
  for (const [field, limit] of Object.entries(LIMITS)) {
    const text = texts[field as keyof typeof LIMITS] ?? "";
    if (text.length > limit && (text.length > 2 * limit || [...text].length > limit)) {
      throw new RbError(`A finding's ${field} is over the limit of ${limit} characters.`);
    }
  }
  if (isDeeper(JSON.parse(texts.metadata ?? "{}"), MAX_METADATA_DEPTH)) {
    throw new RbError(`A finding's metadata is nested more than ${MAX_METADATA_DEPTH} levels deep.`);
  }
}

function metadataJson({ metadata }: NewFinding): string | undefined {
  try {
    return JSON.stringify(metadata);
  } catch (cause) {
    throw new RbError(`A finding's metadata is not JSON: ${messageOf(cause)}`, { cause });
  }
}

/** Checks a finding, and gives it as it may leave the process: with the secrets in its content and metadata masked. */
export function maskFinding(finding: NewFinding): NewFinding {
  checkFinding(finding);
  // Masking can lengthen a text.
  const content = [...maskSecrets(finding.content)].slice(0, LIMITS.content).join("");
  return { ...finding, content, metadata: finding.metadata && JSON.parse(maskedJson(finding.metadata)) };
}

export function toRow(finding: NewFinding) {
  const content = maskSecrets(finding.content).toWellFormed();
  const file_path = finding.filePath?.trim() ? normalizePath(finding.filePath) : null;
  const finding_type = finding.findingType?.trim() || "note";
  return {
    fingerprint: hash("sha256", JSON.stringify([file_path, finding_type, content.trim()]), "base64url"),
    content,
    file_path,
    finding_type,
    file_hash: finding.fileHash ?? null,
    awaits_hash: Number(finding.awaitsHash === true && file_path !== null && !finding.fileHash),
    metadata: maskedJson(finding.metadata ?? {}),
  };
}

export const fromRow = (row: FindingRow): Finding => ({
  id: row.finding_id,
  content: row.content,
  filePath: row.file_path,
  findingType: row.finding_type,
  metadata: JSON.parse(row.metadata),
  fileHash: row.file_hash,
  createdAt: row.created_at,
  ...(row.awaits_hash === 1 && { awaitsHash: true }),
  ...(row.checked_at !== null && { lastCheck: { at: row.checked_at, stale: row.stale === 1 } }),
});

/** A finding is found by its path as well as by its content. */
export const documentOf = (row: Pick<FindingRow, "id" | "content" | "file_path">): Document => ({
  id: row.id,
  text: `${row.file_path ?? ""}\n${row.content}`,
});
